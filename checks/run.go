package checks

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"ddblab/checks/oracle"
	"ddblab/checks/play/reads"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/dynamo/engine/history"
	"ddblab/internal/dynamo/prices"
	"ddblab/labs"
)

const (
	// requestLatency is a model constant: the virtual time that one request takes.
	requestLatency = 4 * time.Millisecond
	maxRunRequests = 250_000
)

// These go round the error of a lab's jq, for a learner. An author is shown the error alone.
const (
	trippedBefore = "What your answer returned or stored is not of the shape that the task describes, so it could not be judged ("
	trippedAfter  = "). Compare it with the task."
)

// run is one play of a scenario, under one schedule, on a snapshot of a world.
type run struct {
	*grading
	world    *world
	scenario labs.Scenario
	schedule *schedule
	clock    *clock.Virtual
	engine   *engine.Engine
	handler  api.Handler
	latency  time.Duration
	random   *rand.Rand
	// unjudged runs are played for their cost alone.
	unjudged bool
	// sequence breaks ties between events that are due at the same instant.
	sequence int

	calls     []*call
	sampled   []*call
	requests  []request
	moments   []moment
	frames    []Frame
	throttled int
	output    printed
	usage     []prices.Usage

	findings []Finding
	held     []string
	notes    []string
	// stopped ends the run from inside a callback, which cannot return an error.
	stopped error
}

// request is a history entry with the call that made it.
type request struct {
	history.Entry
	call *call
}

func (g *grading) newRun(w *world, s *schedule) *run {
	r := &run{
		grading: g, world: w, schedule: s, latency: requestLatency,
		clock: clock.NewVirtual(clock.Epoch), random: rand.New(rand.NewPCG(uint64(w.seed), 0)),
	}
	r.engine = w.engine.Clone(r.clock)
	r.handler = r.engine
	g.current = r
	return r
}

// play runs the scenario and leaves the findings in the run. An error means that it could not be graded.
func (r *run) play(scenario labs.Scenario) error {
	r.scenario = scenario
	if err := r.link.begin(r); err != nil {
		return err
	}
	err := r.steps(scenario.Steps, nil)
	if err == nil {
		err = r.account()
	}
	// The lab's jq is verified on right and wrong answers, so it trips only on data of a shape that it never saw.
	_, isFault := asFinding(err)
	if tripped, ok := errors.AsType[*oracle.Error](err); ok && !isFault && r.ctx.Err() == nil && len(r.calls) > 0 {
		err = faultf("%s%v%s", trippedBefore, tripped, trippedAfter)
	}
	if finding, ok := asFinding(err); ok {
		r.fail(finding.Check, finding.Message, nil)
	} else if err != nil {
		return err
	}
	return r.link.end(r)
}

// steps plays steps in order. rows is what the enclosing caller has just read, if there is one.
func (r *run) steps(steps []labs.Step, rows []any) error {
	for i := range steps {
		step := &steps[i]
		calls, err := r.step(step, rows)
		if err != nil {
			return err
		}
		if err := r.judge(step.Checks, calls); err != nil {
			return err
		}
	}
	return nil
}

// step does what a step says and returns the calls that its checks are about.
func (r *run) step(step *labs.Step, rows []any) ([]*call, error) {
	switch {
	case step.Script != "":
		return r.script(step, rows)
	case step.Call != "":
		return r.callers([]labs.Step{*step}, rows, r.together, false)
	case step.Together != nil:
		return r.callers(step.Together, rows, r.together, true)
	case step.Race != nil:
		return r.callers(step.Race, rows, r.race, true)
	case step.Hold != nil:
		hold(r.engine, step.Hold)
		r.mark(fmt.Sprintf("holds the %s stale", text.List(step.Hold)))
	case step.Settle:
		r.engine.HoldIndexes(false)
		r.engine.HoldReplicas(false)
		r.engine.Settle()
		r.mark("lets every copy catch up")
	case step.Wait > 0:
		r.clock.Advance(step.Wait)
		r.mark("waits " + step.Wait.String())
	}
	return r.calls, nil
}

func hold(e *engine.Engine, copies []labs.Copy) {
	if slices.Contains(copies, labs.Indexes) {
		e.HoldIndexes(true)
	}
	if slices.Contains(copies, labs.Replicas) {
		e.HoldReplicas(true)
	}
}

// land is the one place where a caller's request reaches the backend.
func (r *run) land(step *labs.Step, c *call, sent api.Request) (api.Reply, error) {
	if c.cost.Requests >= maxCallRequests || len(r.requests) >= maxRunRequests {
		last := history.Summarize(r.requests[len(r.requests)-1].Entry)
		return api.Reply{}, faultf("%s was still going after %s, the last a %s. %s", c.title(), text.Plural(c.cost.Requests, "request"), last.Op, r.endlessAdvice())
	}
	sent.Caller = c.caller
	r.watch.Rest()
	sampled := r.sample(step, c)
	reply, err := r.serve(step, c, sent)
	if err != nil {
		return reply, err
	}
	entry := history.Entry{Seq: len(r.requests) + 1, At: r.clock.Now(), Request: sent, Reply: reply}
	r.requests = append(r.requests, request{entry, c})
	sampled(entry)
	r.throttled += reply.Cost.Throttled
	c.cost.count(reply.Cost)
	c.pace.spend(entry.At.Sub(c.started), reply.Cost.WCU())
	if reply.Err != nil {
		c.refused = entry.Seq
	}
	if step.Load == nil {
		r.moments = append(r.moments, moment{at: entry.At, call: c, kind: MomentRequest, request: entry.Seq})
	}
	if step.Meanwhile == nil {
		return reply, nil
	}
	if page, isRead := reads.PageOf(entry); isRead && reply.Err == nil {
		err = r.steps(step.Meanwhile, page.AppendRows([]any{}))
	}
	return reply, err
}

func (r *run) endlessAdvice() string {
	if indexes, replicas := r.engine.Held(); indexes || replicas {
		return "A stale copy can stay stale for any length of time, so waiting for it is no answer. Which read cannot be stale?"
	}
	if len(r.requests) > 0 && r.requests[len(r.requests)-1].Request.Op == "DescribeTable" {
		return "Does the loop sleep between its tries, and can what it waits for ever come true?"
	}
	return "Look for a loop that never ends, such as one that sends the same page again."
}

func (r *run) stop(err error) {
	if r.stopped == nil {
		r.stopped = err
	}
}

func (r *run) scope(rows []any) oracle.Scope {
	return oracle.Scope{Records: r.world.records, Rows: rows}
}

func (r *run) millis(at time.Time) int64 { return at.Sub(clock.Epoch).Milliseconds() }

// env evaluates a step's environment variables.
func (r *run) env(step *labs.Step, rows []any) (map[string]string, error) {
	if step.Env == "" {
		return nil, nil
	}
	values, err := oracle.One[map[string]any](r.ctx, r.oracle, step.Env, r.world.records, r.scope(rows))
	env := map[string]string{}
	for name, value := range values {
		env[name] = oracle.Text(value)
	}
	return env, err
}
