package lab

import (
	"context"
	"errors"
	"fmt"
	"io"

	tea "charm.land/bubbletea/v2"

	"ddblab/internal/app/playground/labshell"
	"ddblab/internal/app/playground/share"
	"ddblab/internal/runtime/program"
	"ddblab/tui/widgets/screen"
)

// Sharing is what it takes for the learner's own shell to use a screen's tables.
type Sharing struct {
	Host *share.Host
	Env  program.Variables
	// Problem says why there can be no shell.
	Problem error
}

// Share lets shells use the screen's tables. Call it before Init.
func (s *Screen) Share(sharing Sharing) *Screen {
	s.shared = sharing
	s.bench.Share(sharing.Host, s.ex.ID)
	return s
}

// openShell gives the terminal to the learner's shell until they leave it.
func (s *Screen) openShell() tea.Cmd {
	if s.shared.Host == nil || s.shared.Problem != nil {
		return screen.Report(errors.Join(errors.New("no shell can be opened here"), s.shared.Problem))
	}
	if s.files == nil {
		return nil // the answer's folder is still being made
	}
	shell := &shellCommand{s.ctx, labshell.Shell{Host: s.shared.Host.Dir(), Dir: s.desk.Dir(s.ex), Env: s.shared.Env}}
	return tea.Exec(shell, func(err error) tea.Msg {
		return own{s, func() tea.Cmd { return screen.Report(err) }}
	})
}

// shellCommand is a shell in the form that Bubble Tea runs.
type shellCommand struct {
	ctx   context.Context
	shell labshell.Shell
}

func (c *shellCommand) SetStdin(r io.Reader)  { c.shell.Stdin = r }
func (c *shellCommand) SetStdout(w io.Writer) { c.shell.Stdout = w }
func (c *shellCommand) SetStderr(w io.Writer) { c.shell.Stderr = w }

func (c *shellCommand) Run() error {
	fmt.Fprintln(c.shell.Stderr, labshell.Greeting)
	_, err := c.shell.Run(c.ctx) // the status is only that of the last command
	return err
}
