package checks

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"

	"ddblab/checks/play/reads"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/runtime/console"
	"ddblab/labs"
)

// script runs console commands as one call, whose result is the rows that they read.
func (r *run) script(step *labs.Step, rows []any) ([]*call, error) {
	made := &call{caller: cmp.Or(step.As, learner), byAnswer: step.Script == labs.FromAnswer, subject: r.world.records, started: r.clock.Now()}
	if !made.byAnswer {
		made.caller = cmp.Or(step.As, "lab")
	}
	r.calls = append(r.calls, made)
	env, err := r.env(step, rows)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancelCause(r.ctx)
	defer cancel(nil)
	running := cancellable(cancel)
	handler := api.HandlerFunc(func(_ context.Context, sent api.Request) (api.Reply, error) {
		r.clock.Advance(r.latency)
		made.roundTrips, made.mostInFlight = made.roundTrips+1, 1
		reply, err := r.land(step, made, sent)
		r.watch.Work(running)
		if err != nil {
			cancel(err)
		}
		return reply, err
	})
	r.watch.Work(running)
	if made.isProgram = made.byAnswer && r.outside.Line != ""; made.isProgram {
		err = r.runProgram(ctx, made, env, handler)
	} else {
		err = r.console(ctx, step, made, env, handler)
	}
	r.watch.Rest()
	if err = cmp.Or(context.Cause(ctx), err); err != nil {
		return nil, err
	}
	made.ended = r.clock.Now()
	made.result = r.resultOf(made, step.AllReads)
	// One cut, by the last command, drops rows for good. More than one is a walk with --starting-token.
	if rows, ok := made.result.([]any); ok && made.byAnswer && made.cuts == 1 {
		made.result = rows[:max(0, len(rows)-made.omitted)]
	}
	if made.trouble != "" && !made.byAnswer && !step.MayThrow {
		return nil, faultf("The lab's script %s failed at %s", step.Script, made.trouble)
	}
	if made.cost.Requests == 0 && made.byAnswer {
		return nil, faultf("%s", cmp.Or(made.troubled(), "Your script sent no request. Write your `aws dynamodb` commands in "+labs.ScriptFile+"."))
	}
	if step.MayThrow {
		made.trouble = ""
	}
	return []*call{made}, nil
}

// resultOf joins the pages of a script's last read, or of all its reads. It is nil if that read failed.
func (r *run) resultOf(script *call, allReads bool) any {
	var pages []reads.Page
	for _, sent := range r.requests {
		if sent.call == script {
			if p, isRead := reads.PageOf(sent.Entry); isRead {
				pages = append(pages, p)
			}
		}
	}
	return reads.Result(pages, allReads)
}

func (r *run) console(ctx context.Context, step *labs.Step, made *call, env map[string]string, handler api.Handler) error {
	source, files, err := r.scriptSource(step.Script)
	if err != nil {
		return err
	}
	// The items that a lab's own script prints would bury its meter lines.
	var stdout io.Writer = &r.output
	if !made.byAnswer {
		stdout = io.Discard
	}
	var complaints printed
	shell, err := console.New(console.Config{
		Handler: handler, Clock: r.clock, Files: files, Caller: made.caller, Seed: r.random.Int64(), Env: env,
		Stdout: stdout, Stderr: io.MultiWriter(&r.output, &complaints),
		Meter: func(command console.Command) {
			_, _ = fmt.Fprintln(&r.output, command)
			if made.omitted = command.Omitted; made.omitted > 0 {
				made.cuts++
			}
			refusal := command.Refused
			if command.Err != nil {
				refusal = command.Err.Code + ": " + command.Err.Message
			}
			if refusal != "" && made.trouble == "" {
				refusal, stop := strings.TrimRight(refusal, ".\n"), ". "
				if strings.Contains(refusal, "\n") {
					stop = "\n"
				}
				made.trouble = strings.TrimSpace(fmt.Sprintf("line %d: %s%s%s", command.Line, refusal, stop, command.Explanation))
			}
		},
	})
	if err != nil {
		return err
	}
	exit, err := shell.Run(ctx, source)
	if syntax, ok := errors.AsType[*console.SyntaxError](err); ok && made.byAnswer {
		return faultf("%s: %v", labs.ScriptFile, syntax)
	} else if ok {
		return fmt.Errorf("%s: %w", step.Script, syntax)
	}
	if complaint, _, _ := strings.Cut(strings.TrimSpace(complaints.String()), "\n"); exit != 0 && made.trouble == "" && complaint != "" {
		made.trouble = "a command: " + complaint
	}
	return err
}

func (r *run) scriptSource(name string) (string, fs.FS, error) {
	if name == labs.FromAnswer {
		return r.answer[labs.ScriptFile], r.answer.FS(), nil
	}
	source, err := labs.ReadText(r.exercise.Pack(), name)
	if err != nil {
		return "", nil, err
	}
	folder, err := fs.Sub(r.exercise.Pack(), path.Dir(name))
	return source, folder, err
}

// troubled says where a script first went wrong, if it did.
func (c *call) troubled() string {
	if c.trouble == "" || !c.byAnswer {
		return ""
	}
	return c.title() + " failed at " + c.trouble
}

// cancellable lets the watchdog stop a script.
type cancellable context.CancelCauseFunc

func (cancel cancellable) Interrupt(reason string) { cancel(faultf("Your script stopped: %s", reason)) }
