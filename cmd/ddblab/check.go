package main

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"ddblab/checks"
	"ddblab/internal/app/learner/desk"
	"ddblab/internal/base/text"
	"ddblab/labs"
	"ddblab/tui/screens/printout"
	"ddblab/tui/views/verdict"
)

func newCheckCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [ID]",
		Short: "Grade your answer",
		Long: `Grade your answer by what it returns and what it costs. Data on which it failed
is tried again, before fresh data. Only the first guess at a prediction counts;
right or wrong, it completes the exercise.

The exit status is 0 if it passed, 1 if it did not, and 2 if it could not be
graded.`,
	}
	dir := cmd.Flags().String("answer", "", "grade the answer in `DIR` instead, and record nothing")
	prediction := cmd.Flags().String("predict", "", "answer a prediction with this number or letter")
	program := cmd.Flags().String("run", "", "grade the requests that `CMD` sends instead, on a command exercise, and record nothing")
	seed := cmd.Flags().Int64("seed", 0, "grade on the data of seed `N`, to replay a verdict, and record nothing")
	asJSON := cmd.Flags().Bool("json", false, "print the verdict as JSON")
	cmd.MarkFlagsMutuallyExclusive("answer", "predict", "run")

	return a.onExercise(cmd, func(d *desk.Desk, ex *labs.Exercise, page *printout.Page) error {
		options := desk.CheckOptions{Dir: *dir, Program: strings.TrimSpace(*program)}
		if cmd.Flags().Changed("answer") && *dir == "" {
			return errors.New("--answer is empty; give it the folder that holds the answer")
		}
		if cmd.Flags().Changed("run") && options.Program == "" {
			return errors.New("--run is empty; give it a command in quotes, such as --run 'python3 mine.py'")
		}
		if cmd.Flags().Changed("seed") {
			options.Seed = seed
		}
		if cmd.Flags().Changed("predict") {
			if err := d.Predict(ex, *prediction); err != nil {
				return err
			}
		}
		defer a.catchSignals(cmd)()
		graded, err := grade(cmd, d, ex, options)
		if errors.Is(err, checks.ErrUnclear) && *dir == "" {
			return fmt.Errorf("%w\nAnswer with --predict, or in %s", err, filepath.Join(d.Dir(ex), labs.PredictionFile))
		} else if err != nil && !errors.Is(err, desk.ErrNotSaved) {
			return err
		}
		switch {
		case *asJSON:
			graded.Trace = checks.Trace{} // it is there for the TUI's pictures
			err = errors.Join(printJSON(cmd, graded), err)
		case *dir == "" && *program == "" && err == nil:
			page.Verdict(verdict.Of(d, ex, graded, a.program))
			if options.Records(ex) || !graded.Passed {
				page.AfterVerdict(d, ex, graded)
			}
		default:
			if *program != "" {
				graded.Output = "" // it was shown as it came
			}
			page.Verdict(verdict.Result{Verdict: graded, Kind: ex.Kind, Prices: d.Prices(), Quiet: ex.Quiet})
		}
		err = errors.Join(page.Print(), err)
		if err == nil && !graded.Passed {
			return exitNotPassed
		}
		return err
	})
}

// grade shows progress on standard error, or there a program's output.
func grade(cmd *cobra.Command, d *desk.Desk, ex *labs.Exercise, options desk.CheckOptions) (checks.Verdict, error) {
	if options.Program == "" {
		status := printout.NewStatus(cmd.ErrOrStderr())
		defer status.Erase()
		return d.Check(cmd.Context(), ex, options, status.Grading)
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	graded, err := d.Check(ctx, ex, options, func(p checks.Progress) { cmd.PrintErr(text.Safe(p.Printed)) })
	if ctx.Err() != nil {
		return graded, errors.New("interrupted; your program was stopped, and there is no verdict")
	}
	return graded, err
}

func newWorkerCommand() *cobra.Command {
	return &cobra.Command{
		Use:    checks.WorkerCommand,
		Hidden: true,
		Args:   cobra.NoArgs,
		// The job says everything, so the learner's settings are not read.
		PersistentPreRunE: func(*cobra.Command, []string) error { return nil },
		RunE:              func(cmd *cobra.Command, _ []string) error { return checks.Work(cmd.InOrStdin(), cmd.OutOrStdout()) },
	}
}
