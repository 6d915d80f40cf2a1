package checks

import (
	"context"
	"encoding/json" // lets through the broken UTF-8 that an answer may hold or print
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"ddblab/checks/judge"
	"ddblab/checks/mutate"
	"ddblab/checks/play/history"
	"ddblab/internal/base/text"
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
	// maxOutcomeBytes bounds what the parent takes from a child at once. A world to explore is the largest thing.
	maxOutcomeBytes = 64 << 20
	// maxMessage bounds a finding, in characters.
	maxMessage = 10_000
)

// Grader grades in a child process, so that nothing an answer does can harm the caller.
type Grader struct {
	// Command starts a process that calls Work. Empty means this program's own WorkerCommand.
	Command []string
	// Endpoint is used for the jobs that name none.
	Endpoint endpoint.Config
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
	var complaints text.Beginning
	done, err := g.converse(limited, wanted, &complaints, report)
	switch {
	case ctx.Err() != nil:
		return done, ctx.Err()
	case err != nil && limited.Err() != nil:
		return done, outOfTime(wanted.subject(), limit)
	case err != nil && Exhausted(complaints.String()):
		return done, wanted.stopped(runner.OutOfMemory)
	case err != nil:
		return done, fmt.Errorf("the grader stopped without a verdict (%w); try again\n%s", err, complaints.String())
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

func (g Grader) converse(ctx context.Context, wanted order, complaints *text.Beginning, report func(Progress)) (outcome, error) {
	command := g.Command
	if len(command) == 0 {
		self, err := os.Executable()
		if err != nil {
			return outcome{}, err
		}
		command = []string{self, WorkerCommand}
	}
	child := exec.CommandContext(ctx, command[0], command[1:]...)
	child.Stderr = complaints
	// The child has no use for the learner's credentials, so it never sees them.
	child.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool { return strings.HasPrefix(variable, "AWS_") })
	input, err := child.StdinPipe()
	if err != nil {
		return outcome{}, err
	}
	if wanted.Program.Line != "" {
		// The child has a program to kill before it goes.
		child.Cancel, child.WaitDelay = input.Close, 5*time.Second
	}
	output, err := child.StdoutPipe()
	if err != nil {
		return outcome{}, err
	}
	if err := child.Start(); err != nil {
		return outcome{}, err
	}
	err = json.NewEncoder(input).Encode(wanted)
	allowance := &io.LimitedReader{R: output}
	for lines := json.NewDecoder(allowance); err == nil; {
		var line outcome
		allowance.N = maxOutcomeBytes
		if err = lines.Decode(&line); err == nil && line.Progress == nil {
			_ = child.Wait() // the outcome is in hand, however the child ends
			return line, nil
		}
		if err == nil && report != nil {
			report(*line.Progress)
		}
	}
	_ = input.Close()
	if allowance.N == 0 && errors.Is(err, io.ErrUnexpectedEOF) {
		_ = child.Process.Kill() // it is waiting to write the rest
		_ = child.Wait()
		const tooLarge = "the data of %s comes to more than %d MB; lower the `sizes` of its world"
		return outcome{Error: fmt.Sprintf(tooLarge, wanted.Job.ID, maxOutcomeBytes>>20)}, nil
	}
	if ended := child.Wait(); ended != nil {
		err = ended
	}
	return outcome{}, err
}
