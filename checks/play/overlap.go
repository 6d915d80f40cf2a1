package play

import (
	"cmp"
	"slices"
	"time"

	"ddblab/checks/play/history"
	"ddblab/checks/play/schedule"
	"ddblab/internal/runtime/runner"
)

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
		if len(c.subjects) == 1 {
			c.twin(instance, made)
		}
		c.invoke(instance, made, func() {
			ended++
			c.queue.After(0, schedule.Step, next)
		})
		if started == len(c.subjects) { // the last call needs one after it too, just before its reply
			c.queue.After(requestLatency-time.Microsecond, schedule.Step, func() { c.twin(instance, c.calls[0]) })
		}
	}
	// Out of step, so that another call begins while each one waits for a reply.
	for i := range time.Duration(mostAtOnce) {
		c.queue.After(i*requestLatency/mostAtOnce, schedule.Step, next)
	}
}

// twin starts a copy of a call, which the checks do not see.
func (c *caller) twin(instance runner.Instance, of *history.Call) {
	twin := &history.Call{
		Function: of.Function, Language: of.Language, Caller: "another user", ByAnswer: true, Args: of.Args, Started: c.Now(),
	}
	c.invoke(instance, twin, func() {})
}
