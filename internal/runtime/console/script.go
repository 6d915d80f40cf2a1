package console

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"ddblab/internal/base/text"
	"ddblab/internal/runtime/runner"
)

// Script is console commands, as an answer or as a lab's own part of a scenario.
type Script struct {
	// Name is the file that Source was read from.
	Name, Source string
	Files        fs.FS
	// Quiet leaves out what the commands print, and keeps their meter lines.
	Quiet bool
	// Unmetered leaves out the meter lines.
	Unmetered bool
	// Extra holds programs beside the console's own. It may be nil.
	Extra map[string]Builtin
}

// Start implements runner.Runtime.
func (s Script) Start(ctx context.Context, host runner.Host, options runner.Options) (runner.Instance, error) {
	return runner.Blocking(s.run).Start(ctx, host, options)
}

func (s Script) run(ctx context.Context, service *runner.Service, options runner.Options) (runner.Ending, *runner.Error) {
	var ending runner.Ending
	var complaints text.Beginning
	config := Config{
		Handler: service, Clock: service, Files: s.Files, Caller: options.Caller, Seed: options.Seed, Env: options.Env,
		Stderr: io.MultiWriter(service, &complaints), Extra: s.Extra,
		Meter: func(command Command) {
			if !s.Unmetered {
				fmt.Fprintln(service, command)
			}
			ending.Commands = append(ending.Commands, runner.Command{
				Line: command.Line, Op: command.Op, Requests: command.Pages + command.Retries, Cut: command.Cut, Shown: command.Shown,
			})
			ending.Trouble = cmp.Or(ending.Trouble, command.trouble())
		},
	}
	if !s.Quiet {
		config.Stdout = service
	}
	exit := 0
	console, err := New(config)
	if err == nil {
		exit, err = console.Run(ctx, s.Source)
	}
	if syntax, ok := errors.AsType[*SyntaxError](err); ok {
		return ending, runner.Errorf(runner.Failed, "%s: %v", s.Name, syntax)
	} else if err != nil {
		return ending, runner.Errorf(runner.Unavailable, "%v", err)
	}
	if complaint, _, _ := strings.Cut(strings.TrimSpace(complaints.String()), "\n"); exit != 0 && complaint != "" {
		ending.Trouble = cmp.Or(ending.Trouble, "a command: "+complaint)
	}
	return ending, nil
}

// trouble says where and why a command failed, or is "".
func (c Command) trouble() string {
	refusal := c.Refused
	if c.Err != nil {
		refusal = c.Err.Code + ": " + c.Err.Message
	}
	if refusal == "" {
		return ""
	}
	refusal, stop := strings.TrimRight(refusal, ".\n"), ". "
	if strings.Contains(refusal, "\n") {
		stop = "\n"
	}
	return strings.TrimSpace(fmt.Sprintf("line %d: %s%s%s", c.Line, refusal, stop, c.Explanation))
}
