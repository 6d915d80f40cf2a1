package desk

import (
	"context"

	"ddblab/checks"
	"ddblab/checks/lesson"
	"ddblab/internal/app/playground"
	"ddblab/internal/app/playground/functions"
	"ddblab/internal/dynamo/endpoint"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/labs"
)

// worker runs the code that makes an exercise's figures and its world.
func (d *Desk) worker() checks.Grader { return checks.Grader{TrustPython: d.config.TrustPython} }

func (d *Desk) lesson(ex *labs.Exercise) lesson.Lesson {
	return d.worker().Lesson(d.In(ex), labs.ExploreSeed)
}

// Task is the exercise's text in Markdown, with the figures of the world to explore.
func (d *Desk) Task(ex *labs.Exercise) (string, error) {
	return d.lesson(ex).Task()
}

// Question is what a prediction asks.
func (d *Desk) Question(ex *labs.Exercise) (lesson.Ask, error) {
	return d.lesson(ex).Question()
}

// Solution returns the reference answer and its reasoning in Markdown, and
// notes that the learner has seen it.
func (d *Desk) Solution(ex *labs.Exercise) (labs.Files, string, error) {
	files, reasoning, err := d.lesson(ex).Solution()
	if err != nil {
		return nil, "", err
	}
	if err := d.progress.SeeSolution(ex.ID); err != nil {
		d.Notify("that you saw the solution was not recorded: " + err.Error())
	}
	return files, reasoning, nil
}

// Explore builds the exercise's world to play in, on a clock that follows real time.
func (d *Desk) Explore(ctx context.Context, ex *labs.Exercise) (*playground.Bench, error) {
	return d.ExploreOn(ctx, ex, clock.Running(clock.Epoch))
}

// ExploreOn is Explore on a clock of the caller's.
func (d *Desk) ExploreOn(ctx context.Context, ex *labs.Exercise, c clock.Clock) (*playground.Bench, error) {
	answer, err := d.Answer(ex)
	if err != nil {
		// An answer that cannot be read is no reason to close the console.
		d.Notify(err.Error())
		if answer, err = d.Starter(ex); err != nil {
			return nil, err
		}
	}
	bench, err := playground.Explore(ctx, d.worker(), d.In(ex), answer, c)
	if err != nil {
		return nil, err
	}
	spec, err := ex.Spec()
	if err == nil {
		err = d.Connect(ctx, bench, spec.Needs...)
	}
	if err != nil {
		return nil, err
	}
	if names := spec.Functions(); len(names) > 0 {
		read := func() (labs.Files, error) { return d.Answer(ex) }
		bench.Functions = functions.Answer{Names: names, Read: read, TrustPython: d.TrustsPython()}
	}
	return bench, nil
}

// Connect gives a new bench the glossary, and moves the bench onto the learner's endpoint, if there is one.
func (d *Desk) Connect(ctx context.Context, bench *playground.Bench, needs ...endpoint.Feature) error {
	bench.Glossary = d
	if d.config.Endpoint == nil {
		return nil
	}
	session, err := d.config.Endpoint.Session(ctx)
	if err != nil {
		return err
	}
	return bench.Connect(ctx, session, needs...)
}

// Loading says how many items of a bench's table are on the endpoint. The total is zero unless one is being filled.
func (d *Desk) Loading() (done, total int) { return d.config.Endpoint.Loading() }
