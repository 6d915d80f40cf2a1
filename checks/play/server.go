package play

import (
	"cmp"
	"fmt"
	"slices"

	"ddblab/checks/play/history"
	"ddblab/internal/runtime/runner"
	"ddblab/labs"
)

// server is one instance of the answer that outlives its steps, as a process on a web server does.
// It is the instance's host, and passes everything on to the caller whose turn it is.
type server struct {
	*caller
	instance runner.Instance
}

// servers has a server for each set of environment variables.
type servers map[string]*server

// sharedServer is where the calls of a caller that runs alone go, or nil if it has instances of its own.
func (c *caller) sharedServer() *server {
	all := c.run.servers
	if all == nil || !c.step.ByAnswer() || c.step.Load != nil || c.step.Elsewhere {
		return nil
	}
	env := fmt.Sprint(c.env)
	all[env] = cmp.Or(all[env], &server{})
	return all[env]
}

func (all servers) close() {
	for _, s := range all {
		if s.instance != nil {
			s.instance.Close()
		}
		s.instance = nil
	}
}

// rehearse asks the server each question that is still to come, so that an answer which remembers has something to remember.
// It does so on a copy of the run, and only if the tables may have changed since the last time.
func (r *run) rehearse() {
	if r.rehearsed && !slices.ContainsFunc(r.Requests[r.rehearsedAt:], history.Request.Writes) {
		return
	}
	r.rehearsed, r.rehearsedAt = true, len(r.Requests)
	for _, question := range r.options.Questions {
		if question.Seq <= r.invoked || r.stage.Watch.HasFired() {
			continue
		}
		copied := r.stage.newRun(r.ctx, &World{Dataset: r.data, Records: r.Records, Engine: r.Tables}, Options{CostOnly: true})
		copied.Clock.Set(r.Clock.Now())
		copied.chance.Seed(uint64(r.Seed), ^uint64(question.Seq)) // or two servers that start here would draw the same numbers
		copied.servers = r.servers
		again := &labs.Step{Call: question.Function, Args: "$rows[1:]", Env: "$rows[0]", MayThrow: true}
		env := map[string]any{}
		for name, value := range question.Env {
			env[name] = value
		}
		if _, err := copied.step(again, append([]any{env}, question.Args...)); err != nil {
			r.servers.close()
		}
	}
}
