package judge

import (
	"cmp"
	"fmt"
	"slices"

	"ddblab/checks/play/history"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/labs"
)

// conduct holds the calls to what every function owes its caller, in the order in which things happened.
func (j Judge) conduct(o *Outcome) {
	awaits := !j.Waived[labs.RuleAwaits]
	upTo := func(end int) *history.History {
		before := *o.History
		before.Events = before.Events[:end]
		return &before
	}
	for i, event := range o.Events {
		c := event.Call
		if awaits && event.Kind == history.Sent && o.Requests[event.Request-1].Late {
			o.fail(Finding{Check: labs.RuleAwaits, Message: unawaited(o.Requests[event.Request-1], o.Slip)}, upTo(i), nil)
		}
		if event.Kind == history.Returned && c.CutOff != nil && c.Thrown == nil {
			o.fail(Finding{Check: labs.RuleErrors, Message: swallowed(c)}, upTo(i+1), nil)
		}
		if event.Kind == history.Returned && c.BrokenPage != "" {
			o.fail(Finding{Check: labs.CheckPaging, Message: c.Title() + " " + c.BrokenPage + "."}, upTo(i+1), nil)
		}
	}
	// A load has no events.
	if at := slices.IndexFunc(o.Requests, func(sent history.Request) bool { return sent.Late }); awaits && at >= 0 {
		o.fail(Finding{Check: labs.RuleAwaits, Message: unawaited(o.Requests[at], o.Slip)}, o.History, nil)
	}
}

// Conduct judges a history that has no checks of its own, such as that of a world's setup.
func (j Judge) Conduct(h *history.History) *Outcome {
	o := &Outcome{History: h}
	j.conduct(o)
	return o
}

func unawaited(sent history.Request, slip string) string {
	advice := sent.Call.Sayf("{{js:Write await before every write. forEach does not wait.|py:Wait for every thread that writes.}}")
	return fmt.Sprintf("%s returned before its %s had finished. The write can be lost, because a server can stop as soon as a "+
		"function returns. %s", sent.Call.Title(), sent.Request.Op, cmp.Or(slip, advice))
}

func swallowed(c *history.Call) string {
	if c.CutOff.Code == api.CodeTransactionCanceled {
		return c.Sayf("DynamoDB cancelled the transaction with the reason ThrottlingError and wrote nothing, "+
			"but %s returned with no error. A failed condition is only one reason for a TransactionCanceledException. "+
			"Look at its CancellationReasons, and {{js:throw|py:raise}} the error again unless a condition failed.", c.Title())
	}
	return c.Sayf("DynamoDB kept failing with InternalServerError, but %s returned with no error. "+
		"Catch only the error that you expect, by its name, and {{js:throw|py:raise}} all other errors again."+
		"{{js:|py: An error in a thread reaches you only when you read its result.}}", c.Title())
}
