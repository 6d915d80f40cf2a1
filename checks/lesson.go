package checks

import (
	"context"
	"fmt"

	"ddblab/checks/lesson"
	"ddblab/checks/play"
	"ddblab/checks/play/history"
	"ddblab/labs"
)

// Lesson is that of a Grader which trusts no pack.
func Lesson(exercise *labs.Exercise, seed int64) lesson.Lesson {
	return Grader{}.Lesson(exercise, seed)
}

// Lesson is an exercise's texts. A pack's are worked out in a child process.
func (g Grader) Lesson(exercise *labs.Exercise, seed int64) lesson.Lesson {
	texts := lesson.Lesson{Exercise: exercise, Seed: seed}
	if exercise.PackDir() != "" {
		texts.Elsewhere = func(which lesson.Part) (lesson.Words, error) {
			done, err := g.send(context.Background(), order{Job: jobFor(exercise, nil, seed), Words: which}, nil)
			return done.Words, blameLab(exercise, "its figures could not be worked out", err)
		}
	}
	return texts
}

// Recipe is the world to explore. Any code that makes it, the answer's or a pack's, runs in a child process.
func (g Grader) Recipe(ctx context.Context, exercise *labs.Exercise, answer labs.Files, seed int64) (lesson.Recipe, error) {
	spec, err := exercise.Spec()
	if err != nil {
		return lesson.Recipe{}, err
	}
	wanted := order{Job: jobFor(exercise, answer, seed), Recipe: true}
	var done outcome
	if exercise.PackDir() != "" || len(spec.World.Setup)+len(spec.Explore.Steps) > 0 {
		done, err = g.send(ctx, wanted, nil)
	} else {
		done, err = carryOut(ctx, exercise, wanted, play.Unwatched(), nil)
	}
	return done.Recipe.OrEmpty(err)
}

// Audit finds, in a child process, the mistakes in an exercise that grading would not show.
func (g Grader) Audit(ctx context.Context, exercise *labs.Exercise) (err error) {
	// The learner meets the lesson with the starter in place.
	var starter labs.Files
	if exercise.Kind != labs.Predict {
		if starter, err = exercise.Starter(); err != nil {
			return err
		}
	}
	_, err = g.send(ctx, order{Job: jobFor(exercise, starter, labs.ExploreSeed), Audit: true}, nil)
	return blameLab(exercise, "its figures, its world or the commands of its task could not be run", err)
}

// jobFor is for a course's own code, or a learner's own answer to it. Only with a pack can that be a stranger's Python.
func jobFor(exercise *labs.Exercise, answer labs.Files, seed int64) Job {
	pack := exercise.PackDir()
	return Job{Pack: pack, ID: exercise.ID, Answer: answer, Seed: seed, Language: exercise.Language(), TrustPython: pack == ""}
}

// blameLab turns a Stop in work that no learner's answer took part in into an error of the lab.
func blameLab(exercise *labs.Exercise, what string, err error) error {
	if stop := history.AsStop(err); stop != nil {
		return fmt.Errorf("%s: %s. %s", exercise.Path("exercise.yaml"), what, stop.Message)
	}
	return err
}
