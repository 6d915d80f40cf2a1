package rules

import (
	"context"
	"fmt"
	"math"
	"slices"

	"ddblab/checks/judge"
	"ddblab/checks/play"
	"ddblab/checks/play/history"
	"ddblab/internal/base/lists"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/faults"
	"ddblab/labs"
)

const (
	// mostTries bounds the trials of one kind of request and error, for a call that returns and is right each time.
	mostTries = 3
	settled   = math.MaxInt
	// lasting outlasts the tries that a caller makes by itself, on top of those of its SDK.
	lasting = 20
)

// errors fails each request of each call in turn. Calls that send the same kinds of request
// and give the same kind of result take the same path through the code, so one of them stands for all.
func (t *Trials) errors(run Passed) (*judge.Outcome, error) {
	calls, requests := requestsByCall(run.History)
	for _, c := range calls {
		sent := requests[c]
		path, turns := pathOf(c, sent)
		for i, n := range turns {
			if run.counted && !sent[n].Writes() {
				continue
			}
			for kind, refusal := range faults.Errors(sent[n].Request) {
				key := fmt.Sprint(path, i, kind)
				if t.tried[key] >= mostTries || slices.Contains(t.stage.Spec.Expects, refusal.Code) {
					continue
				}
				t.tried[key]++
				f := failure{call: c, n: n, refusal: refusal, times: lasting, restart: c.Restartable && kind == 0}
				threw, outcome, err := t.fail(run, f)
				if outcome != nil || err != nil {
					return outcome, err
				}
				if threw {
					t.tried[key] = settled
				}
			}
		}
	}
	return nil, nil
}

// requestsByCall groups the requests of the answer's functions. A script cannot throw, and shows its errors instead.
func requestsByCall(h *history.History) (calls []*history.Call, requests map[*history.Call][]history.Request) {
	requests = map[*history.Call][]history.Request{}
	for _, sent := range h.Requests {
		if c := sent.Call; c.ByAnswer && c.Function != "" && c.Thrown == nil && c.CutOff == nil && !c.Crashed && !c.Copied {
			if requests[c] == nil {
				calls = append(calls, c)
			}
			requests[c] = append(requests[c], sent)
		}
	}
	return calls, requests
}

// pathOf describes the way that a call took, and picks the first and the last of each kind of request on it.
func pathOf(c *history.Call, requests []history.Request) (path string, turns []int) {
	var kinds []string
	first, last := map[string]int{}, map[string]int{}
	for n, sent := range requests {
		table, index := api.Target(sent.Request)
		kind := sent.Request.Op + " " + table + " " + index
		if sent.Reply.Err != nil {
			kind += " " + sent.Reply.Err.Code
		}
		if _, seen := first[kind]; !seen {
			kinds, first[kind] = append(kinds, kind), n
		}
		last[kind] = n
	}
	for _, kind := range kinds {
		turns = lists.AppendNew(turns, first[kind], last[kind])
	}
	// A swallowed error often looks like a "no", and shows only where the right answer is a "yes".
	no := c.Result == nil || c.Result == false || c.Rows() == 0
	return fmt.Sprint(c.Function, kinds, len(turns), no, c.Restartable), turns
}

// failure is the nth request of a call, refused so many times.
type failure struct {
	call       *history.Call
	n, times   int
	refusal    *api.Error
	shortPages bool
	// restart makes the call again after it has thrown, to see that it left things fit for that.
	restart bool
}

// fail plays a run again with one request failing.
func (t *Trials) fail(run Passed, f failure) (threw bool, breach *judge.Outcome, err error) {
	failing := &faults.Failing{Refusal: f.refusal, Times: f.times}
	front := func(made *history.Call, next api.Handler) api.Handler {
		if made.Seq != f.call.Seq {
			return next
		}
		if failing.Next = next; f.shortPages {
			failing.Next = faults.ShortPages(next)
		}
		before := f.n
		return api.HandlerFunc(func(ctx context.Context, request api.Request) (api.Reply, error) {
			if before == 0 {
				failing.Doomed = request
			}
			before--
			return failing.Handle(ctx, request)
		})
	}
	until := func(made *history.Call) bool {
		threw = threw || made.Seq == f.call.Seq && made.Thrown != nil
		return threw && !f.restart || made.Seq == f.call.Seq && run.counted
	}
	options := play.Options{Front: front, Until: until}
	if f.restart {
		options.Restart = f.call.Seq
	}
	h, err := t.play(run, options)
	if err != nil {
		return false, nil, err
	}
	did := fmt.Sprintf("The check ran your answer again. This time, its %s failed with %s.", failing.Doomed.Op, describe(f.refusal))
	switch {
	case threw && f.restart:
		breach, err = t.judged(h, f.call.Sayf("%s %s {{js:threw|py:raised}} an error, and was called again.", did, f.call.Title()))
	case threw:
		breach, err = t.judged(onlyAlways(h), did)
	case run.counted:
		breach = lostWrites(h, f.call, did)
	default:
		breach, err = t.judged(h, f.call.Sayf("%s %s did not {{js:throw|py:raise an error}}.", did, f.call.Title()))
	}
	if breach == nil && err == nil && f.times == lasting {
		breach, err = t.recovers(run, f, failing)
	}
	return threw, breach, err
}

// onlyAlways gives a run that ended with an error just the checks that must hold however it ends.
func onlyAlways(h *history.History) *history.History {
	end := history.Checkpoint{SoFar: h, Calls: h.Calls}
	labs.Walk(h.Scenario.Steps, func(step *labs.Step) {
		end.Checks = append(end.Checks, slices.DeleteFunc(slices.Clone(step.Checks), func(c labs.Check) bool { return !c.Always })...)
	})
	h.Checkpoints, h.Stopped = []history.Checkpoint{end}, nil
	return h
}

// recovers tests a call that tries again by itself. Its second try now succeeds, and so does that of a later page of its longest list.
func (t *Trials) recovers(run Passed, f failure, failed *faults.Failing) (*judge.Outcome, error) {
	if f.times = 1; failed.Refused <= f.times {
		return nil, nil
	}
	_, breach, err := t.fail(run, f)
	if faults.Shortens(failed.Doomed) && breach == nil && err == nil && !t.judge.Waived[labs.RulePages] {
		for _, c := range run.Calls {
			if c.Function == f.call.Function && c.Pages == nil && c.Cost.Read > f.call.Cost.Read {
				f.call = c
			}
		}
		f.n, f.shortPages, f.restart = f.n+1, true, false
		_, breach, err = t.fail(run, f)
	}
	return breach, err
}

func describe(refusal *api.Error) string {
	if reasons := refusal.CancellationReasons; len(reasons) > 0 {
		return fmt.Sprintf("%s, whose CancellationReasons say %s and not ConditionalCheckFailed", refusal.Code, reasons[0].Code)
	}
	return refusal.Code
}
