package prompt

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"golang.org/x/term"

	"ddblab/internal/base/text"
	"ddblab/internal/runtime/console"
)

// Session is a console on a terminal.
type Session struct {
	Console  *console.Console
	In, Out  *os.File
	History  []string
	Remember func(command string) error
}

// Run reads and runs commands until Ctrl+D or exit. Ctrl+C stops the command
// that is running. A hang-up or a request to terminate gives context.Canceled;
// any other error is the terminal's.
func (s Session) Run(ctx context.Context) error {
	ctx, release := signal.NotifyContext(ctx, syscall.SIGTERM, syscall.SIGHUP)
	defer release()
	p := New(s.In, s.Out, s.History, s.Console.Complete)
	for {
		script, err := s.read(ctx, p)
		if errors.Is(err, io.EOF) {
			fmt.Fprintln(s.Out)
			return nil
		} else if err != nil {
			return err
		}
		// Only a typed exit leaves: set -e or "|| exit 1" in a pasted script
		// must not take the tables with it.
		if words := strings.Fields(script); len(words) <= 2 && (words[0] == "exit" || words[0] == "quit") {
			return nil
		}
		s.report(s.Remember(script))
		run, stop := signal.NotifyContext(ctx, os.Interrupt)
		_, err = s.Console.Run(run, script)
		stop()
		if ctx.Err() != nil {
			return ctx.Err()
		}
		s.report(err)
	}
}

func (s Session) report(err error) {
	if errors.Is(err, context.Canceled) {
		fmt.Fprintln(s.Out, " stopped")
	} else if err != nil {
		fmt.Fprintln(s.Out, text.Safe(err.Error()))
	}
}

func (s Session) read(ctx context.Context, p *Prompt) (script string, err error) {
	if width, height, err := term.GetSize(int(s.Out.Fd())); err == nil && width > 0 {
		s.Console.SetWidth(width)
		s.report(p.Resize(width, height))
	}
	before, err := term.MakeRaw(int(s.In.Fd()))
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, term.Restore(int(s.In.Fd()), before)) }()
	type typed struct {
		script string
		err    error
	}
	entered := make(chan typed, 1)
	go func() {
		script, err := p.Read()
		entered <- typed{script, err}
	}()
	select {
	case t := <-entered:
		return t.script, t.err
	case <-ctx.Done(): // a read cannot be interrupted, so it is left behind
		p.terminal.SetBracketedPasteMode(false)
		fmt.Fprint(s.Out, "\r\n")
		return "", ctx.Err()
	}
}

// IsTerminal reports whether a person is at f.
func IsTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// Output returns f, or on a terminal a writer that keeps stored text from
// acting as escape sequences.
func Output(f *os.File) io.Writer {
	if !IsTerminal(f) {
		return f
	}
	return safe{f}
}

type safe struct{ w io.Writer }

func (s safe) Write(p []byte) (int, error) {
	_, err := io.WriteString(s.w, text.Safe(string(p)))
	return len(p), err
}
