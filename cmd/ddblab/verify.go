package main

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"ddblab/checks/verify"
	"ddblab/tui/screens/printout"
)

func newVerifyCommand(a *app) *cobra.Command {
	var options verify.Options
	cmd := &cobra.Command{
		Use:   "verify [PACK]",
		Short: "Test the course itself",
		Long: `Test the built-in course, or the pack in a folder: each starter must fail, each
right answer must pass, and each wrong answer must fail the check that it names.
With --mutants, each right answer is also spoilt in small ways, and must then fail.`,
		Args: atMostOneArgument,
		RunE: func(cmd *cobra.Command, args []string) error {
			if options.Seeds < 1 {
				return errors.New("--seeds must be at least 1")
			}
			if len(args) > 0 {
				a.pack = args[0]
			}
			course, err := a.openCourse()
			if err != nil {
				return err
			}
			if options.Grader, err = a.openEndpoint(); err != nil {
				return err
			}
			options.Language, options.Grader.TrustPython = a.language, a.trustPython
			defer a.catchSignals(cmd)()
			page := a.newPage(cmd)
			var tally printout.Tally
			var unprinted error
			err = verify.Course(cmd.Context(), course, options, func(result verify.Result) {
				page.Verified(result, &tally)
				unprinted = cmp.Or(unprinted, page.Print())
			})
			if err != nil {
				return err
			}
			page.Tally(tally, options.Seeds)
			if err := cmp.Or(unprinted, page.Print()); err != nil || tally.Failed == 0 {
				return err
			}
			return exitNotPassed
		},
	}
	cmd.Flags().IntVar(&options.Seeds, "seeds", 2, "try each answer on `N` seeds")
	cmd.Flags().Int64Var(&options.FirstSeed, "seed", 1, "count the seeds up from `N`")
	cmd.Flags().BoolVar(&options.Mutants, "mutants", false, "also spoil each right answer in small ways, and demand that the checks notice")
	cmd.Flags().StringSliceVar(&options.Only, "only", nil, "test only the labs and exercises with these `IDs`")
	return cmd
}
