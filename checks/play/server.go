package play

import (
	"cmp"
	"fmt"
	"slices"

	"ddblab/checks/play/history"
	"ddblab/checks/play/schedule"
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
	if all == nil || !c.step.ByAnswer() || c.step.Load != nil {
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

// overlaps reports whether the step's calls are to start at once. They cannot if one needs the result of another.
func (c *caller) overlaps() bool {
	r, step := c.run, c.step
	simple := step.ByAnswer() && step.Pages == nil && step.Meanwhile == nil && step.Crash == ""
	if !simple || len(c.subjects) == 0 || !slices.Contains(r.options.Overlap, step.Call) {
		return false
	}
	before, chance := r.stage.Oracle.Lookups, r.chance
	_, err := r.stage.Oracle.All(r.ctx, cmp.Or(step.Args, "."), c.subjects[0], r.scope(c.rows))
	r.chance = chance
	return err == nil && r.stage.Oracle.Lookups == before
}

// mostAtOnce keeps overlapping calls from being throttled.
const mostAtOnce = 3

// callAtOnce keeps a few of the step's calls under way together, as a web server does.
func (c *caller) callAtOnce() {
	instance, started, ended := c.start(), 0, 0
	var next func()
	next = func() {
		if c.queue.Finished = ended == len(c.subjects); started == len(c.subjects) {
			return
		}
		started++
		made := c.prepare(started - 1)
		if made == nil {
			return
		}
		c.twin(instance, made)
		c.invoke(instance, made, func() {
			ended++
			c.queue.After(0, schedule.Step, next)
		})
		c.twin(instance, made)
	}
	for range mostAtOnce {
		c.queue.After(0, schedule.Step, next)
	}
}

// twin gives a step's only call some company, which the checks do not see.
func (c *caller) twin(instance runner.Instance, of *history.Call) {
	if len(c.subjects) == 1 {
		twin := &history.Call{Function: of.Function, Caller: "another user", ByAnswer: true, Args: of.Args, Started: of.Started}
		c.invoke(instance, twin, func() {})
	}
}
