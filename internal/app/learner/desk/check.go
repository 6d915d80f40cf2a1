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
	// Seed replays the verdict of a written answer. Nothing is recorded, since a seed can be picked for being easy.
	// A prediction has only the world that it was asked about, so there it is ignored.
	Seed *int64
}

// Outcome is one of the learner's attempts, once it has been recorded.
type Outcome struct {
	Exercise *labs.Exercise
	Answer   labs.Files
	Verdict  checks.Verdict
	// Repeated marks a guess after the first, which counts for nothing.
	Repeated bool
}

// Records reports whether a check with these options counts as an attempt at ex.
func (o CheckOptions) Records(ex *labs.Exercise) bool {
	return o.Dir == "" && o.Program == "" && (o.Seed == nil || ex.Kind == labs.Predict)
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
	job := d.Job(ex, nil, 0)
	job.Program = program.Command{Line: options.Program}
	var err error
	if options.Dir != "" {
		job.Answer, err = d.readAnswer(d.inLanguageOf(ex, options.Dir), options.Dir)
	} else if options.Program == "" {
		job.Answer, err = d.Answer(ex)
	}
	if err != nil {
		return checks.Verdict{}, err
	}
	if report == nil {
		report = func(checks.Progress) {}
	}
	verdict, err := d.grade(ctx, ex, job, options, report)
	if err != nil {
		return verdict, withWayRound(err)
	}
	if !options.Records(ex) {
		verdict.Notes = append(verdict.Notes, unrecordedNotes(options, verdict.Passed)...)
		return verdict, nil
	}
	if !verdict.Passed {
		verdict.Notes = append(verdict.Notes, d.overlookedNotes(d.In(ex))...)
	}
	if verdict.Passed && verdict.Trace.Scorecard != nil {
		verdict.Notes = append(verdict.Notes, d.export(ex, verdict.Trace.Scorecard))
	}
	outcome := Outcome{Exercise: ex, Answer: job.Answer, Verdict: verdict}
	outcome.Repeated = ex.Kind == labs.Predict && d.progress.Latest(ex.ID).Attempts > 0
	if err := d.record(outcome); err != nil {
		return verdict, err
	}
	verdict.Notes = append(verdict.Notes, guessNotes(d.Status(ex.ID).FirstGuess, outcome.Repeated)...)
	return verdict, nil
}

func (d *Desk) grade(
	ctx context.Context, ex *labs.Exercise, job checks.Job, options CheckOptions, report func(checks.Progress),
) (checks.Verdict, error) {
	switch {
	case ex.Kind == labs.Predict:
		job.Seed = labs.ExploreSeed
	case options.Records(ex):
		return d.gradeWithoutLuck(ctx, job, report)
	case options.Seed != nil:
		job.Seed = *options.Seed
	default:
		job.Seed = d.config.NewSeed()
	}
	return d.config.Grader.Grade(ctx, job, report)
}

func unrecordedNotes(options CheckOptions, passed bool) []string {
	switch {
	case options.Program != "" && passed:
		return []string{"A pass with --run is not recorded. Write the commands in " + labs.ScriptFile + " to complete the exercise."}
	case options.Program == "" && options.Dir == "":
		return []string{"A check with --seed is not recorded. Check without it to complete the exercise."}
	}
	return nil
}

func (d *Desk) record(outcome Outcome) error {
	ex, verdict := outcome.Exercise, outcome.Verdict
	var err error
	switch {
	case ex.Kind == labs.Predict:
		err = d.progress.Guess(ex.ID, verdict.Seed, ex.Hash(), outcome.Answer, verdict.Passed)
	case verdict.Passed:
		err = d.progress.Pass(ex.ID, verdict.Seed, ex.Hash(), outcome.Answer)
	case len(verdict.Findings) > 0:
		err = d.progress.Fail(ex.ID, verdict.Findings[0].Check, verdict.Seed)
	default:
		err = d.progress.Fail(ex.ID, "", verdict.Seed)
	}
	if err != nil && verdict.Passed {
		return fmt.Errorf("the answer passed, but %w: %w", ErrNotSaved, err)
	} else if err != nil {
		return fmt.Errorf("the answer did not pass, and %w: %w", ErrNotSaved, err)
	}
	d.mu.Lock()
	observers := slices.Clone(d.observers)
	d.mu.Unlock()
	for _, observe := range observers {
		observe(outcome)
	}
	return nil
}
