package checks

import (
	"context" // lets through the broken UTF-8 that an answer may hold or print
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"ddblab/checks/judge"
	"ddblab/checks/mutate"
	"ddblab/checks/play/history"
	"ddblab/internal/dynamo/endpoint"
	"ddblab/internal/runtime/runner"
)

const (
	// maxGradingTime bounds a whole verdict, for answers that stay inside every other limit.
	maxGradingTime = 90 * time.Second
	// maxProgramGrading bounds one in which a program of the learner's runs in real time.
	maxProgramGrading = 2 * time.Hour
	// MaxAnswerBytes bounds the files of an answer, taken together.
	MaxAnswerBytes = 1 << 20
	// maxMessage bounds a finding, in characters.
	maxMessage = 10_000
)

// Grader grades in a child process, so that nothing an answer does can harm the caller.
type Grader struct {
	// Command starts a process that calls Work. Empty means this program's own WorkerCommand.
	Command []string
	// Endpoint is used for the jobs that name none.
	Endpoint endpoint.Config
	// TrustPython lets the Python of every job run where the kernel cannot confine it.
	TrustPython bool
	// Spare, if set, is where Prepare keeps a child for the next job.
	Spare *Spare
}

// Grade returns the verdict on an answer. An error means that it could not be graded.
func (g Grader) Grade(ctx context.Context, job Job, report func(Progress)) (Verdict, error) {
	if job.Endpoint.URL == "" {
		job.Endpoint = g.Endpoint
	}
	done, err := g.send(ctx, order{Job: job, Program: job.Program}, report)
	if job.Endpoint.URL != "" && !errors.Is(err, endpoint.ErrDown) {
		_ = endpoint.Sweep(job.Endpoint) // after a child that was killed; failing that, the next start does it
	}
	if stop := history.AsStop(err); stop != nil {
		return Verdict{ID: job.ID, Seed: job.Seed, Findings: []judge.Finding{judge.Stopped(stop)}}, nil
	}
	return done.Verdict, err
}

// Mutants lists the mutants of a right answer, for Job.Mutant.
func (g Grader) Mutants(ctx context.Context, job Job) ([]mutate.Mutant, error) {
	done, err := g.send(ctx, order{Job: job, Mutants: true}, nil)
	return done.Mutants, err
}

func (g Grader) send(ctx context.Context, wanted order, report func(Progress)) (outcome, error) {
	wanted.Job.TrustPython = wanted.Job.TrustPython || g.TrustPython
	size := 0
	for _, content := range wanted.Job.Answer {
		size += len(content)
	}
	if size > MaxAnswerBytes {
		const tooLarge = "Your answer's files come to more than %d MB. Keep only the answer in its folder."
		return outcome{}, history.Stopf(tooLarge, MaxAnswerBytes>>20)
	}
	limit := wanted.Job.timeLimit()
	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	if wanted.Job.Endpoint.URL != "" {
		limited = ctx // only the child can tell the endpoint's time from the answer's
	}
	done, complaints, err := g.converse(limited, wanted, report)
	switch {
	case ctx.Err() != nil:
		return done, ctx.Err()
	case err != nil && limited.Err() != nil:
		return done, outOfTime(wanted.subject(), limit)
	case err != nil && Exhausted(complaints):
		return done, wanted.stopped(runner.OutOfMemory)
	case err != nil:
		return done, fmt.Errorf("the grader stopped without a verdict (%w); try again\n%s", err, complaints)
	case done.Stop != nil:
		return done, done.Stop
	case done.Lack != nil:
		return done, done.Lack
	case done.Error != "":
		return done, trouble{done.Error, done.Trouble}
	}
	return done, nil
}

func (j Job) timeLimit() time.Duration {
	if j.Program.Line != "" {
		return maxProgramGrading
	}
	return maxGradingTime
}

func outOfTime(subject string, limit time.Duration) error {
	return history.Stopf("%s was stopped after %s of real time. Look for work that it does more often than needed.", subject, limit)
}

// Exhausted recognises what the Go runtime says when one allocation is too big for the watchdog to see coming.
// A process that dies so leaves nothing but those words.
func Exhausted(complaints string) bool {
	signs := []string{"out of memory", "cannot allocate memory", "stack overflow", "len out of range", "cap out of range"}
	return slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(complaints, sign) })
}

func (g Grader) converse(ctx context.Context, wanted order, report func(Progress)) (done outcome, complaints string, err error) {
	worker := g.Spare.take()
	if worker == nil {
		if worker, err = g.start(); err != nil {
			return done, "", err
		}
	}
	defer context.AfterFunc(ctx, func() { worker.stop(wanted.Program.Line != "") })()
	done, err = worker.converse(wanted, report)
	return done, worker.complaints.String(), err
}
