package main

import (
	"errors"
	"path/filepath"

	"github.com/spf13/cobra"

	"ddblab/internal/app/learner/desk"
	"ddblab/labs"
	"ddblab/tui/screens/printout"
)

func newShowCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{Use: "show [ID]", Short: "Show a task, and where to write its answer"}
	return a.onExercise(cmd, func(d *desk.Desk, ex *labs.Exercise, page *printout.Page) error {
		files, unsaved := d.Start(ex)
		if unsaved == nil {
			unsaved = d.Visit(ex)
		}
		// The task is worth reading even where nothing can be saved.
		if err := page.Task(d, ex, files); err != nil {
			return err
		}
		return errors.Join(page.Print(), unsaved)
	})
}

func newHintCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{Use: "hint [ID]", Short: "Show the next hint"}
	return a.onExercise(cmd, func(d *desk.Desk, ex *labs.Exercise, page *printout.Page) error {
		spec, err := ex.Spec()
		if err != nil {
			return err
		}
		shown, err := d.NextHint(ex)
		if err != nil {
			return err
		}
		page.Hints(ex, shown, len(spec.Hints))
		return page.Print()
	})
}

func newSolutionCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{Use: "solution [ID]", Short: "Show the reference answer and its reasoning"}
	out := cmd.Flags().String("out", "", "write the answer's files into `DIR` instead")
	plain := cmd.Flags().Bool("plain", false, "show the reference answer alone, and not how it differs from yours")
	return a.onExercise(cmd, func(d *desk.Desk, ex *labs.Exercise, page *printout.Page) error {
		comparison, err := d.Compare(ex)
		if err != nil {
			return err
		}
		files := comparison.Solution
		if *out == "" {
			if _, onTerminal := printout.TerminalWidth(cmd.OutOrStdout()); onTerminal && !*plain && comparison.Answer != nil {
				page.Comparison(d, ex, comparison)
			} else {
				page.Solution(d, ex, files, comparison.Reasoning)
			}
			return page.Print()
		}
		keptAs, err := desk.Replace(*out, files)
		if err != nil {
			return err
		}
		for _, name := range files.Names() {
			page.Say("Wrote %s", filepath.Join(*out, name))
		}
		if keptAs != "" {
			page.Say("What was there is kept in %s", keptAs)
		}
		return page.Print()
	})
}

func newResetCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{Use: "reset [ID]", Short: "Go back to the starter, keeping the old answer beside it"}
	return a.onExercise(cmd, func(d *desk.Desk, ex *labs.Exercise, page *printout.Page) error {
		keptAs, err := d.Reset(ex)
		if err != nil {
			return err
		}
		page.Say("The starter is in %s", d.Dir(ex))
		if d.Status(ex.ID).FirstGuess.Made() {
			page.Say("Your first guess is still the one that counts.")
		}
		if keptAs != "" {
			page.Say("Your old answer is kept in %s", keptAs)
		}
		return page.Print()
	})
}
