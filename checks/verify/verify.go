// Package verify tests a course or a pack against the answers that ship with it.
package verify

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"

	"golang.org/x/sync/errgroup"

	"ddblab/checks"
	"ddblab/internal/dynamo/endpoint"
	"ddblab/labs"
)

// Options say how much of a course to test.
type Options struct {
	Grader checks.Grader
	// Seeds is how many seeds each right answer must pass on, counting up from FirstSeed.
	Seeds     int
	FirstSeed int64
	// Only lists ids of labs and exercises; empty means all.
	Only    []string
	Workers int
	// Mutants also tests the checks, with the mutants of each right answer on the first seed.
	Mutants bool
}

// Result is the outcome for one exercise.
type Result struct {
	ID string
	// Answers is how many gradings were made.
	Answers  int
	Mutants  Tally
	Problems []string
	// Skipped says why the exercise could not be tested here.
	Skipped string
}

// Course tests a course: each starter fails, each right answer passes, and each wrong answer
// fails the check that it names. Results are reported in course order.
func Course(ctx context.Context, course *labs.Course, options Options, report func(Result)) error {
	chosen, err := course.Choose(options.Only)
	if err != nil {
		return err
	}
	if _, err := course.Glossary(); err != nil {
		return err
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(cmp.Or(options.Workers, runtime.GOMAXPROCS(0)))
	results := make([]chan Result, len(chosen))
	for i := range results {
		results[i] = make(chan Result, 1)
	}
	ended := make(chan error, 1)
	go func() {
		for i, exercise := range chosen {
			group.Go(func() error {
				defer close(results[i])
				result, err := verifyExercise(ctx, exercise, options)
				if err == nil {
					results[i] <- result
				}
				return err
			})
		}
		ended <- group.Wait()
	}()
	for _, pending := range results {
		if result, ok := <-pending; ok {
			report(result)
		}
	}
	return <-ended
}

func verifyExercise(ctx context.Context, exercise *labs.Exercise, options Options) (Result, error) {
	result := Result{ID: exercise.ID}
	spec, err := exercise.Spec()
	if err == nil {
		err = options.Grader.Audit(ctx, exercise)
	}
	if err != nil {
		result.Problems = []string{err.Error()}
		return result, ctx.Err()
	}
	for n := range int64(max(1, options.Seeds)) {
		seed := options.FirstSeed + n
		if n == 0 && exercise.Kind == labs.Predict {
			seed = labs.ExploreSeed
		}
		trials, err := Trials(exercise, seed)
		if err != nil {
			result.Problems = append(result.Problems, err.Error())
			return result, ctx.Err()
		}
		for _, trial := range trials {
			if n > 0 && !trial.Right && trial.Check == "" {
				continue
			}
			// One full verdict tests the comparison with the reference and the debrief.
			job := trial.job(exercise, seed)
			job.Brief = n > 0 || !trial.Reference
			verdict, err := options.Grader.Grade(ctx, job, nil)
			result.Answers++
			before := len(result.Problems)
			if errors.Is(err, endpoint.ErrDown) {
				return result, err
			} else if lack, ok := errors.AsType[*endpoint.Lack](err); ok {
				result.Skipped = lack.Brief()
			} else if err != nil {
				result.Problems = append(result.Problems, fmt.Sprintf("%s could not be graded on seed %d: %v", trial.Name, seed, err))
			} else if problem := trial.Problem(verdict); problem != "" {
				result.Problems = append(result.Problems, trial.place(spec, verdict)+": "+problem)
			}
			// Until the lab runs and its reference passes, the other answers would only repeat the cause.
			if len(result.Problems) > before && (err != nil || trial.Reference) {
				break
			}
		}
		if len(result.Problems) > 0 || result.Skipped != "" {
			return result, ctx.Err()
		}
	}
	if options.Mutants && exercise.Kind != labs.Predict {
		if err := result.mutants(ctx, exercise, spec, options); err != nil {
			result.Problems = append(result.Problems, err.Error())
		}
	}
	return result, ctx.Err()
}
