package verify

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"ddblab/labs"
)

// Tally counts mutants. Those that were neither killed nor excused have survived.
type Tally struct{ Made, Killed, Excused int }

// Add counts more.
func (t *Tally) Add(more Tally) {
	t.Made += more.Made
	t.Killed += more.Killed
	t.Excused += more.Excused
}

// mutants grades the mutants of each right answer. One that an earlier answer has given already is not made again.
func (r *Result) mutants(ctx context.Context, exercise *labs.Exercise, spec *labs.Spec, options Options) error {
	trials, err := Trials(exercise, options.FirstSeed)
	if err != nil {
		return err
	}
	made, unused := map[string]bool{}, maps.Clone(spec.Equivalent)
	for _, trial := range slices.DeleteFunc(trials, func(t Trial) bool { return !t.Right }) {
		job := trial.job(exercise, options.FirstSeed)
		mutants, err := options.Grader.Mutants(ctx, job)
		if err != nil {
			return err
		}
		for _, mutant := range mutants {
			if made[mutant.Name()+mutant.Shape] {
				continue
			}
			made[mutant.Name()+mutant.Shape], job.Mutant = true, &mutant
			r.Mutants.Made++
			verdict, err := options.Grader.Grade(ctx, job, nil)
			if err != nil {
				return fmt.Errorf("the mutant %q of %s could not be graded: %w", mutant.Name(), trial.Name, err)
			}
			switch {
			case !verdict.Passed:
				r.Mutants.Killed++
			case slices.ContainsFunc(slices.Collect(maps.Keys(spec.Equivalent)), mutant.Matches):
				r.Mutants.Excused++
				maps.DeleteFunc(unused, func(pattern, _ string) bool { return mutant.Matches(pattern) })
			default:
				const survives = "%s: %s still passes as the mutant %q, on seed %d"
				r.Problems = append(r.Problems, fmt.Sprintf(survives, spec.Place("$.scenarios"), trial.Name, mutant.Name(), job.Seed))
			}
		}
	}
	if len(r.Problems) > 0 {
		r.Problems = append(r.Problems, "Add a check or data that fails each mutant. If one is as right as the answer, "+
			"list its name under `equivalent`, with the reason.")
	}
	if isPort(exercise) {
		return nil // it need not have the alternatives that some excuses are for
	}
	for _, pattern := range slices.Sorted(maps.Keys(unused)) {
		const idle = "%s: no mutant that passes is named %q; remove it"
		r.Problems = append(r.Problems, fmt.Sprintf(idle, spec.Place("$.equivalent"), pattern))
	}
	return nil
}
