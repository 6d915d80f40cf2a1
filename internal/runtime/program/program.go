package program

import (
	"context"
	"errors"
	"io"
	"os/exec"
	"os/signal"
	"syscall"
	"time"
)

// ErrNotRun means that the shell could not find or start the program of a command line.
var ErrNotRun = errors.New("the program could not be started")

// lingering is how long a program's children may keep its output open after it has ended.
const lingering = 500 * time.Millisecond

// Run runs a command line with no input, and returns its exit status: -1 if a signal killed it.
// Whatever it started is killed when it ends, when ctx ends and when this process is told to stop.
func Run(ctx context.Context, line, dir string, env Variables, output io.Writer) (int, error) {
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	cmd := commandLine(ctx, line)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = dir, env.List(), output, output
	cmd.Cancel, cmd.WaitDelay = func() error { return killFamily(cmd.Process) }, lingering
	if err := cmd.Start(); err != nil {
		return 0, err
	}
	err := cmd.Wait()
	_ = killFamily(cmd.Process) // most programs leave nothing to kill
	status := cmd.ProcessState.ExitCode()
	switch _, exited := errors.AsType[*exec.ExitError](err); {
	case ctx.Err() != nil:
		return status, ctx.Err()
	case notRun(status):
		return status, ErrNotRun
	case exited || errors.Is(err, exec.ErrWaitDelay):
		return status, nil
	}
	return status, err
}
