package play

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"ddblab/checks/oracle"
	"ddblab/checks/play/history"
	"ddblab/checks/play/schedule"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/runtime/runner"
	"ddblab/labs"
)

// Limits on one call. Virtual time is free, so a function gets as long as one on Lambda does.
const (
	maxCallTime   = 15 * time.Minute
	maxCallTimers = 100_000
)

// caller makes the calls of one step. It is the runner.Host of its own instances of the answer.
type caller struct {
	run      *run
	step     *labs.Step
	name     string
	rows     []any
	subjects []any
	env      map[string]string
	runtime  runner.Runtime
	queue    *schedule.Queue
	// server, if set, takes its calls in place of instances of its own.
	server *server
	// open counts the calls under way on each instance.
	open map[runner.Instance]int

	// instances are all that are open, and reused is the one that takes the step's calls in turn.
	instances []runner.Instance
	reused    runner.Instance
	// current is the call on whose behalf code is running.
	current *call
	calls   []*history.Call
	// onCrash carries on after the caller has been killed.
	onCrash func()
}

// call is a call while it is being made.
type call struct {
	*history.Call
	instance runner.Instance
	// service is where its requests go.
	service  api.Handler
	inFlight int
	// second is the one of its life that it is in, and spent is its write units in that second.
	second time.Duration
	spent  float64

	repeats repeats
}

// callers starts a caller for each step, has drive take them to the end, and returns their calls.
func (r *run) callers(steps []labs.Step, rows []any, drive func([]*schedule.Queue), checkEach bool) ([]*history.Call, error) {
	var all []*caller
	var queues []*schedule.Queue
	for i := range steps {
		module, err := r.stage.module(steps[i].In)
		if err != nil {
			return nil, err
		}
		c, err := r.newCaller(&steps[i], module, rows)
		if err != nil {
			return nil, err
		}
		if c.step.As == "" && len(steps) > 1 {
			c.name = fmt.Sprintf("caller %c", 'A'+i)
		}
		if len(steps) == 1 {
			c.server = c.sharedServer()
		}
		all, queues = append(all, c), append(queues, c.queue)
	}
	for _, c := range all {
		defer c.close()
		switch {
		case c.step.Load != nil:
			c.startLoad()
		case c.overlaps():
			c.callAtOnce()
		default:
			c.callFrom(0)
		}
	}
	if drive(queues); r.Stopped != nil {
		return nil, r.Stopped
	}
	calls := []*history.Call{}
	for _, c := range all {
		if !c.queue.Finished {
			const stuck = "%s never finished: {{js:it awaits a promise that nothing resolves. Does every path call resolve or return?" +
				"|py:it waits for something that never happens. Is every lock released, and does every thread end?}}"
			call := c.unfinished()
			return nil, &history.Stop{Message: call.Sayf(stuck, call.Title())}
		}
		if checkEach {
			if err := r.checkpoint(c.step.Checks, c.calls); err != nil {
				return nil, err
			}
		}
		calls = append(calls, c.calls...)
	}
	return calls, nil
}

func (r *run) newCaller(step *labs.Step, runtime runner.Runtime, rows []any) (c *caller, err error) {
	c = &caller{
		run: r, step: step, name: callerOf(step), rows: rows, subjects: []any{r.Records},
		runtime: runtime, queue: r.scheduler.NewQueue(), calls: []*history.Call{}, open: map[runner.Instance]int{},
	}
	if step.Each != "" {
		if c.subjects, err = r.subjects(step.Each, rows); err != nil {
			return nil, err
		}
	}
	if step.Env != "" {
		c.env, err = r.stage.Oracle.Texts(r.ctx, step.Env, r.scope(rows))
	}
	return c, err
}

func callerOf(step *labs.Step) string {
	switch {
	case step.As != "":
		return step.As
	case step.In != "":
		return strings.TrimSuffix(path.Base(step.In), path.Ext(step.In))
	case step.ByAnswer():
		return history.Learner
	}
	return "lab"
}

// callFrom makes the call for one subject, and then those for the rest.
func (c *caller) callFrom(n int) {
	if n == len(c.subjects) {
		c.queue.Finished = true
		return
	}
	made := c.prepare(n)
	if made == nil {
		return
	}
	// The next call goes through the queue, or a long run of them would deepen the stack.
	next := func(n int) { c.queue.After(0, schedule.Step, func() { c.callFrom(n) }) }
	c.onCrash = func() {
		c.queue.Finished = c.step.Crash == labs.CrashStop
		if !c.queue.Finished {
			next(n)
		}
	}
	if c.step.Pages != nil {
		c.walk(made, nil, func() { next(n + 1) })
		return
	}
	if c.reused == nil {
		c.reused = c.start()
	}
	c.invoke(c.reused, made, func() { next(n + 1) })
}

// prepare records the nth call, with its arguments worked out. It returns nil if the run has stopped.
func (c *caller) prepare(n int) *history.Call {
	r := c.run
	made := &history.Call{
		Function: c.step.Call, Caller: c.name, Step: c.step.Name, N: n, ByAnswer: c.step.ByAnswer(),
		Restartable: c.step.Crash == labs.CrashRetry, InLoad: c.step.Load != nil,
		Subject: c.subject(n), Env: c.env, Started: c.Now(), Language: r.stage.Language,
	}
	if c.step.Args != "" {
		scope := r.scope(c.rows)
		scope.N = n
		var err error
		if made.Args, err = oracle.One[[]any](r.ctx, r.stage.Oracle, c.step.Args, made.Subject, scope); err != nil {
			r.stop(err)
			return nil
		}
	} else if c.step.Each != "" {
		made.Args = []any{made.Subject}
	}
	c.calls, r.Calls = append(c.calls, made), append(r.Calls, made)
	return made
}

func (c *caller) start() runner.Instance {
	options := runner.Options{Caller: c.name, Seed: c.run.Random.Int64(), Env: c.env}
	if c.server == nil {
		instance, err := c.runtime.Start(c.run.ctx, c, options)
		if c.run.stop(err); err == nil {
			c.instances = append(c.instances, instance)
		}
		return instance
	}
	server := c.server
	if server.caller = c; server.instance == nil {
		var err error
		server.instance, err = c.runtime.Start(c.run.ctx, server, options)
		c.run.stop(err)
	}
	return server.instance
}

func (c *caller) close() {
	for _, instance := range c.instances {
		instance.Close()
	}
	c.instances, c.reused = nil, nil
}

func (c *caller) invoke(instance runner.Instance, made *history.Call, then func()) {
	r := c.run
	if r.Stopped != nil {
		return
	}
	r.invoked++
	made.Seq = r.invoked
	c.open[instance]++
	c.note(made, history.Called)
	args, service := made.Args, r.handler
	if made.ByAnswer && r.stage.Boundary != nil {
		args = r.stage.Boundary.Args(made)
	}
	if made.ByAnswer && r.options.Front != nil {
		service = r.options.Front(made, service)
	}
	c.resume(&call{Call: made, instance: instance, service: service}, func() {
		instance.Call(made.Function, args, func(result any, thrown *runner.Error) {
			c.open[instance]--
			made.Result, made.Thrown, made.Ended = result, thrown, c.Now()
			c.note(made, history.Returned)
			c.noticeTypedItems(made)
			switch {
			case r.options.Until != nil && r.options.Until(made):
				r.stop(errEnough)
			case thrown != nil && r.options.Restart == made.Seq:
				made.Thrown = nil
				c.crash(made)
			case thrown != nil && !c.tolerates(made):
				r.stop(r.Threw(made))
			default:
				then()
			}
		})
	})
}

// tolerates reports whether a call's error is left for the checks to judge.
func (c *caller) tolerates(made *history.Call) bool {
	if made.Thrown.Kind != runner.Thrown {
		return false
	}
	throttled := made.Refused > 0 && c.run.Requests[made.Refused-1].Reply.Cost.Throttled > 0
	return c.step.MayThrow || made.CutOff != nil || made.InLoad && throttled
}

func (c *caller) note(made *history.Call, kind history.Kind) {
	if !made.InLoad && made.Function != "" {
		c.run.Events = append(c.run.Events, history.Event{At: c.Now(), Call: made, Kind: kind})
	}
}

func (c *caller) unfinished() *history.Call {
	at := slices.IndexFunc(c.calls, func(made *history.Call) bool { return made.Ended.IsZero() })
	return c.calls[max(at, 0)]
}

// resume hands control to the answer, under the watchdog's eye. A program has a time limit of its own.
func (c *caller) resume(made *call, proceed func()) {
	if c.current = made; c.server != nil {
		c.server.caller = c
	}
	if !made.IsProgram {
		c.run.stage.Watch.Work(made.instance)
	}
	proceed()
	c.run.stage.Watch.Rest()
}

// Now implements runner.Host.
func (c *caller) Now() time.Time { return c.run.Clock.Now() }

// Print implements runner.Host.
func (c *caller) Print(printed string) { fmt.Fprint(&c.run.Printed, printed) }

// After implements runner.Host.
func (c *caller) After(delay time.Duration, fire func()) (cancel func()) {
	made := c.current
	return c.queue.After(delay, schedule.Timer, func() {
		made.Timers++
		waited := c.Now().Sub(made.Started)
		allowed := maxCallTime * time.Duration(c.run.options.patience())
		overdue := made.Function != "" && waited > allowed || made.Timers > maxCallTimers
		if overdue && made.Ended.IsZero() {
			const message = "%s was still waiting after %s on the lab's clock. %s"
			c.run.stop(history.Stopf(message, made.Title(), waited.Round(time.Second), c.run.EndlessAdvice()))
			return
		}
		c.resume(made, fire)
	})
}
