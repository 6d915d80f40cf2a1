package history

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/faults"
	"ddblab/internal/dynamo/mistakes"
	"ddblab/internal/runtime/runner"
)

// Stop is something wrong with the answer that ends a run. Any other error means that it could not be graded.
type Stop struct {
	Message string
	// Missing is the function that the answer lacks, if that is the cause.
	Missing string
}

func (s *Stop) Error() string { return s.Message }

// Stopf makes a Stop.
func Stopf(format string, args ...any) error { return &Stop{Message: fmt.Sprintf(format, args...)} }

// AsStop returns the Stop in an error, or nil.
func AsStop(err error) *Stop {
	stop, _ := errors.AsType[*Stop](err)
	return stop
}

// endlessRepeats is how often one call must repeat a request for the loop, not the key, to be blamed for a throttle.
const endlessRepeats = 10

// Threw explains the error of a call.
func (h *History) Threw(c *Call) error {
	switch thrown := c.Thrown; thrown.Kind {
	case runner.Unavailable:
		return thrown
	case runner.Failed:
		if !c.ByAnswer {
			return thrown
		}
		return Stopf("%s", thrown.Message)
	case runner.Overdue:
		requests := text.Plural(c.Cost.Requests, "request")
		return Stopf("%s was stopped after %s and %s. %s", c.Title(), thrown.Message, requests, h.EndlessAdvice())
	case runner.Fatal, runner.Missing:
		stop := &Stop{Message: fmt.Sprintf("%s stopped: %v", c.Title(), thrown)}
		if c.ByAnswer && thrown.Kind == runner.Missing {
			stop.Missing = c.Name()
		}
		return stop
	}
	message := c.Sayf("%s {{js:threw|py:raised}}: %s.", c.Title(), strings.TrimSuffix(c.Thrown.Error(), "."))
	if !c.ByAnswer {
		message = "The lab ran its own code on what your answer made. Its " + message
	}
	if c.Refused == 0 || h.Requests[c.Refused-1].Reply.Err.Code != c.Thrown.Name {
		return Stopf("%s", message)
	}
	refused := h.Requests[c.Refused-1]
	if times := h.timesServed(refused); refused.Reply.Cost.Throttled > 0 && times >= endlessRepeats {
		const repeated = "%s sent the same %s %d times, until DynamoDB throttled it. %s"
		return Stopf(repeated, c.Title(), refused.Request.Op, times, h.EndlessAdvice())
	}
	tip := cmp.Or(mistakes.Misfit(h.Tables, refused.Request, refused.Reply), mistakes.Explain(refused.Request, refused.Reply.Err))
	if c.ByAnswer && refused.Reply.Err.Code == api.CodeValidation {
		tip = cmp.Or(h.Slip, tip) // the request is probably not the one that the learner meant
	}
	return Stopf("%s", strings.TrimSpace(message+" "+tip))
}

// timesServed counts how often a call has had this very request answered.
func (h *History) timesServed(sent Request) (times int) {
	for _, earlier := range h.Requests {
		if earlier.Call == sent.Call && earlier.Reply.Err == nil && reflect.DeepEqual(earlier.Request.Input, sent.Request.Input) {
			times++
		}
	}
	return times
}

// PagingAdvice is for a loop that reads the same page again and again.
const PagingAdvice = "It gets the same page again and again. Is ExclusiveStartKey set? " +
	"Each request needs the LastEvaluatedKey of the page before it. Check that your loop reaches the line that sets it."

// repeatsPage reports whether the last request that was answered had been answered before, with more to read.
func (h *History) repeatsPage() bool {
	for _, sent := range slices.Backward(h.Requests) {
		if sent.Reply.Err == nil {
			return faults.NextPage(sent.Reply).After != nil && !sent.Reply.Stale && h.timesServed(sent) >= endlessRepeats
		}
	}
	return false
}

// EndlessAdvice guesses why a call does not end.
func (h *History) EndlessAdvice() string {
	if indexes, replicas := h.Tables.Held(); indexes || replicas {
		return "A copy can stay out of date for any length of time, so waiting does not help. Which read always has the latest data?"
	}
	if len(h.Requests) > 0 && h.Requests[len(h.Requests)-1].Request.Op == "DescribeTable" {
		return "Check that the loop sleeps between its tries, and that the status it waits for can be reached."
	}
	if h.repeatsPage() {
		return PagingAdvice
	}
	return "Look for a loop that never ends, such as one that sends the same page again."
}
