package main

import (
	"github.com/spf13/cobra"

	"ddblab/internal/app/drill/bank"
	"ddblab/labs"
)

func newListCommand(a *app) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:               "list [LAB]",
		Short:             "List the exercises and your progress",
		Args:              atMostOneArgument,
		ValidArgsFunction: a.completeID,
		RunE: func(cmd *cobra.Command, args []string) error {
			d, ex, err := a.openExercise(cmd, args)
			if err != nil {
				return err
			}
			shown := d.Course().Labs
			if len(args) > 0 {
				shown = []*labs.Lab{ex.Lab}
			}
			if !asJSON {
				page := a.newPage(cmd)
				page.List(d, shown)
				return page.Print()
			}
			return printJSON(cmd, d.List(shown))
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

// printOverview stands in for the TUI where there is no terminal.
func (a *app) printOverview(cmd *cobra.Command) error {
	d, err := a.openDesk(cmd)
	if err != nil {
		return err
	}
	page := a.newPage(cmd)
	page.Overview(d)
	standings, err := a.study.Standings(bank.Topics())
	if err != nil {
		d.Notify(err.Error())
	}
	page.Due(standings)
	return page.Print()
}
