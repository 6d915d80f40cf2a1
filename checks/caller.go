package checks

import (
	"cmp"
	"fmt"
	"path"
	"reflect"
	"slices"
	"strings"
	"time"

	"ddblab/checks/oracle"
	"ddblab/checks/watchdog"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/mistakes"
	"ddblab/internal/runtime/js"
	"ddblab/labs"
)

// module is a running instance of an answer's module, or of a lab's.
type module interface {
	watchdog.Interruptible
	Call(function string, args []any, done func(any, *js.Error))
}

// caller makes the calls of one step. It is the host of its own instances of the module,
// and has its own queue of events, so that the scheduler can pause it or kill it.
type caller struct {
	run      *run
	step     *labs.Step
	name     string
	rows     []any
	subjects []any
	env      map[string]string
	program  *js.Program
	instance module

	queue eventQueue
	// current is the call on whose behalf code is running.
	current  *call
	calls    []*call
	sent     int
	finished bool
	// onCrash carries on after the caller has been killed.
	onCrash func()
}

// callers starts a caller for each step, has schedule drive them to the end, and returns their calls.
func (r *run) callers(steps []labs.Step, rows []any, schedule func([]*caller), judgeEach bool) ([]*call, error) {
	var all []*caller
	for i := range steps {
		c, err := r.newCaller(&steps[i], rows)
		if err != nil {
			return nil, err
		}
		if c.step.As == "" && len(steps) > 1 {
			c.name = fmt.Sprintf("caller %c", 'A'+i)
		}
		all = append(all, c)
	}
	for _, c := range all {
		if c.step.Load != nil {
			c.startLoad()
		} else {
			c.callFrom(0)
		}
	}
	schedule(all)
	for _, c := range all {
		for _, made := range c.calls {
			made.instance = nil // calls are kept until the verdict, and would keep every runtime with them
		}
	}
	if r.stopped != nil {
		return nil, r.stopped
	}
	var calls []*call
	for _, c := range all {
		if !c.finished {
			return nil, faultf("%s never finished: it awaits a promise that nothing resolves. Does every path call resolve or return?", c.unfinished().title())
		}
		if judgeEach {
			if err := r.judge(c.step.Checks, c.calls); err != nil {
				return nil, err
			}
		}
		calls = append(calls, c.calls...)
	}
	return calls, nil
}

func (r *run) newCaller(step *labs.Step, rows []any) (*caller, error) {
	c := &caller{run: r, step: step, rows: rows, subjects: []any{r.world.records}, name: cmp.Or(step.As, learner)}
	if step.As == "" && step.In != "" {
		c.name = strings.TrimSuffix(path.Base(step.In), path.Ext(step.In))
	}
	var err error
	if c.program, err = r.program(step.In); err != nil {
		return nil, err
	}
	if step.Each != "" {
		if c.subjects, err = r.oracle.All(r.ctx, step.Each, r.world.records, r.scope(rows)); err != nil {
			return nil, err
		}
	}
	c.env, err = r.env(step, rows)
	return c, err
}

// program compiles the lab's module of that name, or the answer's.
func (g *grading) program(name string) (program *js.Program, err error) {
	if program = g.programs[name]; program != nil {
		return program, nil
	}
	if name != "" {
		program, err = js.Compile(g.exercise.Pack(), name)
	} else if _, written := g.answer[labs.ModuleFile]; !written {
		err = faultf("There is no %s to run. `ddblab reset %s` writes the starter again.", labs.ModuleFile, g.exercise.ID)
	} else if program, err = js.Compile(g.answer.FS(), labs.ModuleFile); err != nil {
		err = faultf("%v", err)
	}
	g.programs[name] = program
	return program, err
}

// callFrom makes the call for one subject, and then those for the rest.
func (c *caller) callFrom(n int) {
	if n == len(c.subjects) {
		c.finished = true
		return
	}
	made := c.prepare(n)
	if made == nil {
		return
	}
	// The next call goes through the queue, or a long run of them would deepen the stack.
	next := func(n int) { c.after(0, stepEvent, func() { c.callFrom(n) }) }
	c.onCrash = func() {
		c.finished = c.step.Crash == labs.CrashStop
		if !c.finished {
			next(n)
		}
	}
	if c.step.Pages != nil {
		c.walk(made, nil, func() { next(n + 1) })
		return
	}
	if c.instance == nil {
		c.instance = c.start()
	}
	c.invoke(c.instance, made, func() { next(n + 1) })
}

// prepare records the nth call, with its arguments worked out.
func (c *caller) prepare(n int) *call {
	r := c.run
	made := &call{function: c.step.Call, caller: c.name, byAnswer: c.step.In == "", inLoad: c.step.Load != nil, n: n, subject: c.subject(n), started: r.clock.Now()}
	if c.step.Args != "" {
		scope := r.scope(c.rows)
		scope.N = n
		var err error
		if made.args, err = oracle.One[[]any](r.ctx, r.oracle, c.step.Args, made.subject, scope); err != nil {
			r.stop(err)
			return nil
		}
	} else if c.step.Each != "" {
		made.args = []any{made.subject}
	}
	c.calls, r.calls = append(c.calls, made), append(r.calls, made)
	return made
}

// start makes a new instance of the module, which shares no variables with any other.
func (c *caller) start() module {
	if c.current == nil {
		c.current = &call{function: "the module's top level", caller: c.name, started: c.run.clock.Now()}
	}
	if c.run.startElsewhere != nil && c.step.In == "" {
		return c.run.startElsewhere(c)
	}
	instance, err := c.program.Start(c, js.Options{Caller: c.name, Seed: c.run.random.Int64(), Env: c.env})
	if err != nil {
		c.run.stop(faultf("%v", err))
	}
	return instance
}

func (c *caller) invoke(instance module, made *call, then func()) {
	r := c.run
	if r.stopped != nil {
		return
	}
	c.current, made.instance = made, instance
	c.note(made, MomentCall)
	r.watch.Work(instance)
	instance.Call(made.function, made.args, func(result any, thrown *js.Error) {
		made.result, made.thrown, made.ended = result, thrown, r.clock.Now()
		c.note(made, MomentReturn)
		if thrown != nil && !c.tolerates(made) {
			r.stop(r.threw(made))
			return
		}
		r.judgeOutage(made)
		then()
	})
	r.watch.Rest()
}

// tolerates reports whether a call's error is left for the checks to judge.
func (c *caller) tolerates(made *call) bool {
	if made.thrown.Fatal {
		return false
	}
	throttled := made.refused > 0 && c.run.requests[made.refused-1].Reply.Cost.Throttled > 0
	return c.step.MayThrow || made.cutOff != nil || c.step.Load != nil && throttled
}

func (r *run) threw(made *call) error {
	if made.unexported() {
		pattern := cmp.Or(r.scenario.Pattern, made.function)
		r.missing[pattern] = cmp.Or(r.missing[pattern], made.function)
	}
	if made.thrown.Fatal {
		return faultf("%s stopped: %v", made.title(), made.thrown)
	}
	message := fmt.Sprintf("%s threw: %s.", made.title(), strings.TrimSuffix(made.thrown.Error(), "."))
	if !made.byAnswer {
		message = "Run against what your answer made, the lab's own " + message
	}
	if made.refused > 0 {
		if refused := r.requests[made.refused-1]; refused.Reply.Err.Code == made.thrown.Name {
			if times := r.timesServed(refused); refused.Reply.Cost.Throttled > 0 && times >= endlessRepeats {
				return faultf("%s sent the same %s %d times, until DynamoDB throttled it. %s", made.title(), refused.Request.Op, times, r.endlessAdvice())
			}
			message += " " + mistakes.Explain(refused.Request, refused.Reply.Err)
		}
	}
	return faultf("%s", strings.TrimSpace(message))
}

// endlessRepeats is how often one call must repeat a request for the loop, not the key, to be blamed for a throttle.
const endlessRepeats = 10

// timesServed counts how often a call has had this very request answered.
func (r *run) timesServed(sent request) (times int) {
	for _, earlier := range r.requests {
		if earlier.call == sent.call && earlier.Reply.Err == nil && reflect.DeepEqual(earlier.Request.Input, sent.Request.Input) {
			times++
		}
	}
	return times
}

func (c *caller) note(made *call, kind MomentKind) {
	if c.step.Load == nil {
		c.run.moments = append(c.run.moments, moment{at: c.run.clock.Now(), call: made, kind: kind})
	}
}

func (c *caller) unfinished() *call {
	at := slices.IndexFunc(c.calls, func(made *call) bool { return made.ended.IsZero() && !made.crashed })
	return c.calls[max(at, 0)]
}

// Now is the module's clock.
func (c *caller) Now() time.Time { return c.run.clock.Now() }

// Log keeps what the module prints.
func (c *caller) Log(line string) { _, _ = fmt.Fprintln(&c.run.output, line) }

// After sets one of the module's timers.
func (c *caller) After(delay time.Duration, fire func()) (cancel func()) {
	made := c.current
	timer := c.after(delay, timerEvent, func() {
		made.timers++
		if made.ended.IsZero() && (c.Now().Sub(made.started) > maxCallTime || made.timers > maxCallTimers) {
			c.run.stop(faultf("%s was still waiting after %s on the lab's clock. %s", made.title(), c.Now().Sub(made.started).Round(time.Second), c.run.endlessAdvice()))
			return
		}
		c.resume(made, fire)
	})
	return func() { timer.fire = nil }
}

// Send puts a request on its way. It lands when the scheduler says so.
func (c *caller) Send(sent api.Request, done func(api.Reply)) {
	r, made := c.run, c.current
	trip := made.roundTrips + 1
	made.inFlight++
	made.mostInFlight = max(made.mostInFlight, made.inFlight)
	c.sent++
	c.after(r.latency, requestEvent, func() {
		c.sent--
		made.inFlight--
		made.roundTrips = max(made.roundTrips, trip)
		part, isBatch := firstOfBatch(sent)
		diesMidway := isBatch && c.step.Crash != "" && r.schedule.kills()
		if diesMidway {
			sent = part
			r.mark("leaves all but one write of the next batch unprocessed")
		}
		reply, err := r.land(c.step, made, sent)
		switch {
		case err != nil:
			r.stop(err)
		case diesMidway, c.step.Crash != "" && reply.Err == nil && reply.Cost.WCU() > 0 && r.schedule.kills():
			c.crash(made)
		default:
			c.resume(made, func() { done(reply) })
		}
	})
}

// resume hands control back to the module, under the watchdog's eye.
func (c *caller) resume(made *call, proceed func()) {
	c.current = made
	c.run.watch.Work(made.instance)
	proceed()
	c.run.watch.Rest()
}

// crash kills the caller after a write has landed and before it hears so.
func (c *caller) crash(made *call) {
	made.crashed, made.ended = true, c.Now()
	c.note(made, MomentCrash)
	c.queue, c.sent, c.instance = nil, 0, nil
	c.onCrash()
}
