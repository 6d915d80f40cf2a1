package checks

import (
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"sync"
	"time"

	"ddblab/checks/oracle"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/runtime/console"
	"ddblab/labs"
)

// refusedMark, in a lesson's command, says that the command is meant to fail.
const refusedMark = "# refused"

const maxLessonTime = 30 * time.Second

var commandBlock = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("(?ms)^```sh\n(.*?)^```") })

// verifyLesson has a child process audit an exercise, whose jq and commands may be a stranger's.
func verifyLesson(ctx context.Context, exercise *labs.Exercise, grader Grader) error {
	job := Job{Pack: exercise.PackDir(), ID: exercise.ID}
	var err error
	if exercise.Kind != labs.Predict {
		// The learner meets the lesson with the starter in place.
		if job.Answer, err = exercise.Starter(); err != nil {
			return err
		}
	}
	_, err = grader.send(ctx, order{Job: job, Audit: true}, nil)
	return blameLab(exercise, "its figures, its world or the commands of its task could not be run", err)
}

// audit checks that all of an exercise's jq compiles, that its texts fill in, and that its task's commands run.
func (g *grading) audit() error {
	if err := g.compileAll(); err != nil {
		return err
	}
	lesson, err := newTexts(g.ctx, g.exercise, labs.ExploreSeed)
	if err != nil {
		return err
	}
	lesson.watch = g.watch
	if _, err := lesson.words(hintsPart); err != nil {
		return err
	}
	task, err := lesson.fill(g.spec.Task)
	if err != nil {
		return err
	}
	return g.runCommands(task)
}

func (g *grading) compileAll() error {
	// A mistake in a definition would otherwise be blamed on every expression.
	var defs labs.JQ
	for _, more := range []labs.JQ{g.spec.World.Defs, g.spec.Defs} {
		defs += "\n" + more
		alone, err := oracle.New(defs, g.functions())
		if err == nil && more != "" {
			err = alone.Compile(".")
		}
		if err != nil {
			return fmt.Errorf("%s: defs does not compile: %w%s", g.spec.PlaceOfJQ(more), err, compileAdvice(err))
		}
	}
	var mistakes []error
	for _, expression := range g.spec.Expressions() {
		if err := g.oracle.Compile(expression); err != nil {
			mistakes = append(mistakes, fmt.Errorf("%s: the jq does not compile: %w%s", g.spec.PlaceOfJQ(expression), err, compileAdvice(err)))
		}
	}
	return errors.Join(mistakes...)
}

// compileAdvice explains jq's NAME/COUNT, in which any word outside quotes is a function.
func compileAdvice(err error) string {
	switch message := err.Error(); {
	case !strings.HasPrefix(message, "function not defined"):
		return ""
	case strings.HasSuffix(message, "/0"):
		return `; check the spelling. A field starts with a dot, and text takes double quotes inside the single ones, as in '"c-42"'`
	}
	return "; check the spelling, and the number of arguments, which semicolons separate"
}

func (g *grading) runCommands(task string) error {
	blocks := commandBlock().FindAllStringSubmatchIndex(task, -1)
	if len(blocks) == 0 {
		return nil
	}
	world, err := g.recipe(labs.ExploreSeed)
	bench, err := world.openOrEmpty(g.ctx, g.spec, clock.Running(clock.Epoch), err)
	if err != nil {
		return err
	}
	var complaints printed
	shell, err := console.New(console.Config{
		Handler: bench.Handler, Clock: bench.Clock, Files: g.answer.FS(), Stdout: io.Discard, Stderr: &complaints,
		Extra: map[string]console.Builtin{"lab": bench.Lab},
	})
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(g.ctx, maxLessonTime)
	defer cancel()
	var problems []error
	for _, block := range blocks {
		complaints = printed{}
		commands := task[block[2]:block[3]]
		place := fmt.Sprintf("%s:%d", g.exercise.Path("task.md"), text.LineAt(task, block[0]))
		exit, err := shell.Run(ctx, commands)
		switch {
		case ctx.Err() != nil:
			return fmt.Errorf("%s: the commands were stopped after %s", place, maxLessonTime)
		case err != nil:
			problems = append(problems, fmt.Errorf("%s: in this command block, %v", place, err))
		case strings.Contains(commands, refusedMark) != (exit != 0):
			problems = append(problems, fmt.Errorf("%s: the command block exits with %d (a block that is meant to fail says `%s`): %s",
				place, exit, refusedMark, strings.TrimSpace(complaints.String())))
		}
	}
	return errors.Join(problems...)
}
