package checks

import (
	"maps"
	"slices"
	"strings"
	"time"

	"ddblab/checks/oracle"
	"ddblab/checks/scorecard"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/runtime/js"
)

// Limits on one call. Virtual time is free, so a call gets as long as a Lambda function does.
const (
	maxCallTime     = 15 * time.Minute
	maxCallRequests = 5_000
	maxCallTimers   = 100_000
)

// learner names the answer's caller, unless its step gives another name.
const learner = "you"

// call is one call of a function, one run of a script, or a whole walk through pages.
type call struct {
	// function is empty for a script.
	function string
	caller   string
	byAnswer bool
	n        int
	subject  any
	args     []any
	pages    []*call
	instance module
	// isProgram marks a script's step that an outside program took.
	isProgram bool

	result         any
	thrown         *js.Error
	crashed        bool
	started, ended time.Time

	cost Cost
	pace pace
	// sampled is set on a call that the scorecard measures.
	sampled *scorecard.Call
	inLoad  bool
	// cutOff is the error with which an outage failed the last of its requests.
	cutOff *api.Error
	// refused is the number of the last request that the service refused.
	refused int
	// cuts counts a script's commands that fetched items and hid them; omitted is how many the last one hid.
	cuts, omitted int
	// trouble explains the first command of a script that failed.
	trouble                string
	inFlight, mostInFlight int
	roundTrips, timers     int
}

// title names the call as the subject of a sentence.
func (c *call) title() string {
	if c.isProgram {
		return "Your program"
	}
	if c.function == "" && c.byAnswer {
		return "Your script"
	}
	if c.function == "" {
		return "The lab's script"
	}
	args := make([]string, len(c.args))
	for i, arg := range c.args {
		args[i] = brief(arg)
	}
	return c.function + "(" + strings.Join(args, ", ") + ")"
}

// brief shows a large record by its id alone.
func brief(value any) string {
	shown := oracle.Show(value)
	if len(shown) <= 44 {
		return shown
	}
	fields, isRecord := value.(map[string]any)
	if !isRecord {
		return string([]rune(shown)[:min(24, len([]rune(shown)))]) + "…"
	}
	names := append([]string{"eventId", "taskId", "orderId", "caseId", "customerId"}, slices.Sorted(maps.Keys(fields))...)
	name := names[slices.IndexFunc(names, func(name string) bool { _, has := fields[name]; return has })]
	return "{" + name + ": " + brief(fields[name]) + ", …}"
}

// parts are what a budget applies to: the pages of a walk, or the call itself.
func (c *call) parts() []*call {
	if c.pages != nil {
		return c.pages
	}
	return []*call{c}
}

// rows counts what the call gave back: the length of its list, wherever in the result that is.
func (c *call) rows() int {
	switch result := c.result.(type) {
	case nil:
		return 0
	case []any:
		return len(result)
	case map[string]any:
		// A record has lists of its own, but also more fields than a page has.
		if len(result) <= 3 {
			rows := -1
			for _, value := range result {
				if list, ok := value.([]any); ok {
					rows = max(rows, len(list))
				}
			}
			if rows >= 0 {
				return rows
			}
		}
	}
	return 1
}

func (c *call) unexported() bool {
	return c.byAnswer && c.thrown.Fatal && c.thrown.Name == "MissingExport"
}
