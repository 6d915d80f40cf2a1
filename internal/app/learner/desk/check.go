package desk

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"ddblab/checks"
	"ddblab/internal/runtime/program"
	"ddblab/labs"
)

// ErrNotSaved comes with a verdict that is sound but could not be recorded.
var ErrNotSaved = errors.New("the result was not recorded")

// CheckOptions changes what Check grades.
type CheckOptions struct {
	// Dir holds an answer to grade instead of the learner's. Nothing is recorded.
	Dir string
	// Program is a command line to grade in place of the answer's script. Nothing is
	// recorded, since a pass is kept with the files that can replay it.
	Program string
	// Seed replays a verdict. Without it, a prediction is graded on the world
	// that it was made for, and a written answer on a fresh one.
	Seed *int64
}

// Outcome is one of the learner's attempts, once it has been recorded.
type Outcome struct {
	Exercise *labs.Exercise
	Answer   labs.Files
	Verdict  checks.Verdict
}

// Observe has Check call observer with each outcome, before it returns.
func (d *Desk) Observe(observer func(Outcome)) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.observers = append(d.observers, observer)
}

// Check grades an answer and records the outcome. report may be nil. Any error
// but ErrNotSaved means that there is no verdict, and no attempt is counted.
func (d *Desk) Check(ctx context.Context, ex *labs.Exercise, options CheckOptions, report func(checks.Progress)) (checks.Verdict, error) {
	job := checks.Job{Pack: d.Course().Dir, ID: ex.ID, Seed: labs.ExploreSeed, Program: program.Command{Line: options.Program}}
	if options.Seed != nil {
		job.Seed = *options.Seed
	} else if ex.Kind != labs.Predict {
		job.Seed = d.config.NewSeed()
	}
	var err error
	if options.Dir != "" {
		job.Answer, err = readAnswer(ex, options.Dir)
	} else if options.Program == "" {
		job.Answer, err = d.Answer(ex)
	}
	if err != nil {
		return checks.Verdict{}, err
	}
	if report == nil {
		report = func(checks.Progress) {}
	}
	verdict, err := d.config.Grader.Grade(ctx, job, report)
	if verdict.Passed && options.Program != "" {
		note := "A pass with --run is not recorded. Write the commands in " + labs.ScriptFile + " to complete the exercise."
		verdict.Notes = append(verdict.Notes, note)
	}
	if err != nil || options.Dir != "" || options.Program != "" {
		return verdict, err
	}
	if verdict.Passed && verdict.Trace.Scorecard != nil {
		verdict.Notes = append(verdict.Notes, d.export(ex, verdict.Trace.Scorecard))
	}
	return verdict, d.record(Outcome{ex, job.Answer, verdict})
}

func (d *Desk) record(outcome Outcome) error {
	ex, verdict := outcome.Exercise, outcome.Verdict
	if verdict.Passed {
		if err := d.progress.Pass(ex.ID, verdict.Seed, ex.Hash(), outcome.Answer); err != nil {
			return fmt.Errorf("the answer passed, but %w: %w", ErrNotSaved, err)
		}
	} else {
		var check string
		if len(verdict.Findings) > 0 {
			check = verdict.Findings[0].Check
		}
		if err := d.progress.Fail(ex.ID, check); err != nil {
			return fmt.Errorf("the answer did not pass, and %w: %w", ErrNotSaved, err)
		}
	}
	d.mu.Lock()
	observers := slices.Clone(d.observers)
	d.mu.Unlock()
	for _, observe := range observers {
		observe(outcome)
	}
	return nil
}
