package checks

import (
	"encoding/json" // lets through the broken UTF-8 that an answer may hold or print
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"ddblab/internal/base/text"
	"ddblab/labs"
)

const (
	// maxOutcomeBytes bounds what the parent takes from a child at once. A world to explore is the largest thing.
	maxOutcomeBytes = 64 << 20
	// grace is how long a child has to end a program of the learner's, before it is killed itself.
	grace = 5 * time.Second
)

// child is a process that calls Work.
type child struct {
	*exec.Cmd
	input      io.WriteCloser
	output     io.Reader
	complaints text.Beginning
}

// Spare holds a child that was started before its job, so that a verdict need not wait for that.
type Spare struct{ ready atomic.Pointer[child] }

// Prepare has a child get ready for an answer in that language, in place of any that is waiting. It needs a Spare.
func (g Grader) Prepare(language labs.Language) {
	if g.Spare == nil {
		return
	}
	worker, err := g.start()
	if err != nil {
		return // the job meets the failure again, and reports it
	}
	_ = json.NewEncoder(worker.input).Encode(order{Job: Job{Language: language}, Early: true}) // as above
	g.Spare.ready.Swap(worker).dismiss()
}

// Dismiss ends the child that is waiting, if there is one.
func (g Grader) Dismiss() { g.Spare.take().dismiss() }

func (s *Spare) take() *child {
	if s == nil {
		return nil
	}
	return s.ready.Swap(nil)
}

func (g Grader) start() (_ *child, err error) {
	command := g.Command
	if len(command) == 0 {
		self, err := os.Executable()
		if err != nil {
			return nil, err
		}
		command = []string{self, WorkerCommand}
	}
	c := &child{Cmd: exec.Command(command[0], command[1:]...)}
	c.Stderr, c.WaitDelay = &c.complaints, grace
	// The child has no use for the learner's credentials, so it never sees them.
	c.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool { return strings.HasPrefix(variable, "AWS_") })
	if c.input, err = c.StdinPipe(); err != nil {
		return nil, err
	}
	if c.output, err = c.StdoutPipe(); err != nil {
		return nil, err
	}
	return c, c.Start()
}

func (c *child) kill() { _ = c.Process.Kill() } // it may have ended by itself

// stop kills the child: at once, or after it has had the time to kill a program of its own.
func (c *child) stop(hasProgram bool) {
	if !hasProgram {
		c.kill()
		return
	}
	_ = c.input.Close() // which tells it to end
	time.AfterFunc(grace, c.kill)
}

func (c *child) dismiss() {
	if c != nil {
		c.kill()
		_ = c.Wait() // it was killed
	}
}

// converse gives the child its order, and waits for the outcome and for the child's end.
func (c *child) converse(wanted order, report func(Progress)) (outcome, error) {
	err := json.NewEncoder(c.input).Encode(wanted)
	allowance := &io.LimitedReader{R: c.output}
	for lines := json.NewDecoder(allowance); err == nil; {
		var line outcome
		allowance.N = maxOutcomeBytes
		if err = lines.Decode(&line); err == nil && line.Progress == nil {
			_ = c.Wait() // the outcome is in hand, however the child ends
			return line, nil
		}
		if err == nil && report != nil {
			report(*line.Progress)
		}
	}
	_ = c.input.Close()
	if allowance.N == 0 && errors.Is(err, io.ErrUnexpectedEOF) {
		c.dismiss() // it is waiting to write the rest
		const tooLarge = "the data of %s comes to more than %d MB; lower the `sizes` of its world"
		return outcome{Error: fmt.Sprintf(tooLarge, wanted.Job.ID, maxOutcomeBytes>>20)}, nil
	}
	if ended := c.Wait(); ended != nil {
		err = ended
	}
	return outcome{}, err
}
