package program

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
)

// The statuses that a shell gives.
const (
	statusNotExecutable = 126
	statusNotFound      = 127
	statusSignalled     = 128
)

// Ending is how a program in the foreground ended.
type Ending struct {
	// Status is as a shell would give it.
	Status int
	// Interrupted says that a signal came, so the program may have left its work half done.
	Interrupted bool
}

// Foreground runs a program on this process's own standard streams, and passes on the signals that ask it to stop.
// An error wraps ErrNotRun, and comes with a status too.
func Foreground(words []string, env Variables) (Ending, error) {
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Env, cmd.Stdin, cmd.Stdout, cmd.Stderr = env.List(), os.Stdin, os.Stdout, os.Stderr
	signals := make(chan os.Signal, 1)
	for _, stop := range []os.Signal{syscall.SIGINT, syscall.SIGQUIT, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(stop) { // as under nohup, which must hold for the program too
			signal.Notify(signals, stop)
		}
	}
	defer signal.Stop(signals)
	if err := cmd.Start(); errors.Is(err, exec.ErrNotFound) || errors.Is(err, fs.ErrNotExist) {
		const advice = "Check its name; one in this folder is ./NAME, and a line of shell needs sh -c 'LINE'"
		return Ending{Status: statusNotFound}, fmt.Errorf("%w: %q was not found. %s", ErrNotRun, words[0], advice)
	} else if err != nil {
		return Ending{Status: statusNotExecutable}, fmt.Errorf("%w: %w. Check that it is an executable file", ErrNotRun, err)
	}
	ended := make(chan struct{})
	go func() {
		_ = cmd.Wait() // the state says it all
		close(ended)
	}()
	for interrupted := false; ; interrupted = true {
		select {
		case stop := <-signals:
			// To many test runners, a second Ctrl+C means to skip the cleaning up.
			if typed := stop == syscall.SIGINT || stop == syscall.SIGQUIT; !typed || !hearsKeyboard() {
				_ = cmd.Process.Signal(stop) // it may just have ended
			}
		case <-ended:
			if status, ok := cmd.ProcessState.Sys().(syscall.WaitStatus); ok && status.Signaled() {
				return Ending{statusSignalled + int(status.Signal()), true}, nil
			}
			return Ending{cmd.ProcessState.ExitCode(), interrupted}, nil
		}
	}
}
