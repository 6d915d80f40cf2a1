package main

import (
	"github.com/spf13/cobra"

	"ddblab/internal/app/learner/desk"
	"ddblab/labs"
	"ddblab/tui/screens/printout"
)

func newRulesCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{Use: "rules [ID]", Short: "Show the rules that an answer must follow, beside its task"}
	return a.onExercise(cmd, func(d *desk.Desk, ex *labs.Exercise, page *printout.Page) error {
		if err := page.Rules(d, ex); err != nil {
			return err
		}
		return page.Print()
	})
}
