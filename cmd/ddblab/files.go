package main

import (
	"github.com/spf13/cobra"

	"ddblab/internal/app/review/userfiles"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/tui/screens/printout"
)

// addFileFlags gives a command that takes FILE... the flags that say how to read them.
func addFileFlags(cmd *cobra.Command) *userfiles.Options {
	options := &userfiles.Options{Lag: defaultLag, Backfill: defaultBackfill}
	cmd.Flags().StringVar(&options.Key, "key", "", "the key of items that come without a table, as `PARTITION[,SORT]`; add :N for a number")
	cmd.Flags().StringVar(&options.Table, "table", "", "put items that name no table into `TABLE`")
	return options
}

// openFiles reads the user's files into an engine on that clock, with a progress bar on a terminal.
func (a *app) openFiles(cmd *cobra.Command, flags *userfiles.Options, paths []string, c clock.Clock) (*userfiles.Design, error) {
	status := printout.NewStatus(cmd.ErrOrStderr())
	defer status.Erase()
	options := *flags
	options.Clock, options.Progress = c, status.Reading
	return userfiles.Open(cmd.Context(), paths, options)
}
