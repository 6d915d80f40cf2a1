package play

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"ddblab/checks/play/history"
	"ddblab/checks/play/reads"
	"ddblab/checks/play/schedule"
	"ddblab/checks/scorecard"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/partiql"
	"ddblab/internal/dynamo/engine/requestlog"
)

const (
	maxCallRequests = 5_000
	maxRunRequests  = 250_000
)

// Send implements runner.Host. The request lands when the scheduler says so.
func (c *caller) Send(sent api.Request, done func(api.Reply)) {
	r, made := c.run, c.current
	trip := made.RoundTrips + 1
	made.inFlight++
	made.MostInFlight = max(made.MostInFlight, made.inFlight)
	dies := func() bool { return c.step.Crash != "" && r.options.Schedule.Kills() }
	c.queue.After(r.latency, schedule.Request, func() {
		made.inFlight--
		made.RoundTrips = max(made.RoundTrips, trip)
		part, isBatch := firstOfBatch(sent)
		diesMidway := isBatch && dies()
		if diesMidway {
			sent = part
			r.mark("leaves all but one write of the next batch unprocessed")
		}
		reply, err := c.land(made, sent)
		switch {
		case err != nil:
			r.stop(err)
		case diesMidway, reply.Err == nil && reply.Cost.WCU() > 0 && dies():
			c.crash(made.Call)
		default:
			c.resume(made, func() { done(reply) })
		}
	})
}

// crash kills the caller after a write has landed and before it hears so.
func (c *caller) crash(made *history.Call) {
	made.Crashed, made.Ended = true, c.Now()
	c.note(made, history.Crashed)
	c.queue.Clear()
	c.close()
	c.onCrash()
}

// land is the one place where a request reaches the backend, and is recorded.
func (c *caller) land(made *call, sent api.Request) (api.Reply, error) {
	r := c.run
	if made.Cost.Requests >= maxCallRequests || len(r.Requests) >= maxRunRequests {
		count, last := text.Plural(made.Cost.Requests, "request"), r.Requests[len(r.Requests)-1].Request.Op
		return api.Reply{}, history.Stopf("%s was still going after %s, the last a %s. %s", made.Title(), count, last, r.EndlessAdvice())
	}
	sent.Caller = made.Caller
	if c.step.Sample {
		made.Sampled = cmp.Or(made.Sampled, &scorecard.Call{})
		r.Tables.Observe(func(touch engine.Touch) { made.Sampled.Touches = append(made.Sampled.Touches, touch) })
	}
	reply, err := c.serve(made.Call, sent)
	if err != nil {
		return reply, err
	}
	entry := requestlog.Entry{Seq: len(r.Requests) + 1, At: c.Now(), Request: sent, Reply: reply}
	if c.step.Sample {
		r.Tables.Observe(nil)
		made.Sampled.Requests = append(made.Sampled.Requests, entry)
	}
	c.record(made, entry)
	if c.step.Meanwhile == nil || reply.Err != nil {
		return reply, nil
	}
	if page, isRead := reads.PageOf(entry); isRead {
		err = r.steps(c.step.Meanwhile, page.AppendRows([]any{}))
	}
	return reply, err
}

func (c *caller) record(made *call, entry requestlog.Entry) {
	r, cost := c.run, entry.Reply.Cost
	// In a load, calls share an instance, so a write cannot be pinned on one of them.
	late := !made.InLoad && !made.Ended.IsZero() && made.Thrown == nil && writes(entry.Request)
	r.Requests = append(r.Requests, history.Request{Entry: entry, Call: made.Call, Late: late})
	r.throttled += cost.Throttled
	made.Cost.Count(cost)
	if second := entry.At.Sub(made.Started).Truncate(time.Second); second != made.second {
		made.second, made.spent = second, 0
	}
	made.spent += cost.WCU()
	made.BusiestSecond = max(made.BusiestSecond, made.spent)
	if entry.Reply.Err != nil {
		made.Refused = entry.Seq
	}
	if !made.InLoad {
		r.Events = append(r.Events, history.Event{At: entry.At, Call: made.Call, Kind: history.Sent, Request: entry.Seq})
	}
}

// serve answers a request, unless its step has an outage.
func (c *caller) serve(made *history.Call, sent api.Request) (api.Reply, error) {
	if !c.step.Blackout && (!c.step.Outage || !writes(sent)) {
		return c.run.handler.Handle(c.run.ctx, sent)
	}
	refusal := outageError(sent)
	if made.Ended.IsZero() {
		made.CutOff = refusal
	}
	return api.Reply{Err: refusal}, nil
}

func writes(sent api.Request) bool {
	operation, _ := api.Lookup(sent.Op)
	return operation.Writes && (partiql.First(sent) == nil || partiql.WritesItems(sent))
}

// outageError cancels a transaction instead of failing it, because the exception
// is then the one that a failed condition raises, and only its reasons differ.
func outageError(sent api.Request) *api.Error {
	transaction, ok := sent.Input.(*api.TransactWriteItemsInput)
	if !ok {
		return api.Errorf(api.CodeInternal, "Internal server error")
	}
	throttled := api.CancellationReason{Code: "ThrottlingError", Message: "Throughput exceeds the current capacity of your table or index."}
	return api.Cancelled(slices.Repeat([]api.CancellationReason{throttled}, len(transaction.TransactItems)))
}

// firstOfBatch cuts a batch of several writes down to its first. A batch is not a transaction:
// DynamoDB may leave any of it unprocessed, and a caller that dies never sends that part again.
func firstOfBatch(sent api.Request) (api.Request, bool) {
	batch, isBatch := sent.Input.(*api.BatchWriteItemInput)
	if !isBatch || len(batch.RequestItems) == 0 {
		return sent, false
	}
	table := slices.Min(slices.Collect(maps.Keys(batch.RequestItems)))
	writes := batch.RequestItems[table]
	if len(writes) == 0 || len(writes) == 1 && len(batch.RequestItems) == 1 {
		return sent, false
	}
	part := *batch
	part.RequestItems = map[string][]api.WriteRequest{table: writes[:1]}
	sent.Input = &part
	return sent, true
}
