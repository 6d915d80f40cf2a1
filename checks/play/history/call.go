package history

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"ddblab/checks/oracle"
	"ddblab/checks/play/reads"
	"ddblab/checks/scorecard"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/runtime/runner"
	"ddblab/labs"
)

// Learner names the answer's caller, unless its step gives another name.
const Learner = "you"

// Call is one call of a function, one run of a script, or a whole walk through pages.
type Call struct {
	// Function is empty for a script.
	Function string
	// Language is the one that messages about the call are worded for.
	Language labs.Language
	Caller   string
	// Step is the name of its step, if that has one, and N its number within the step.
	Step string
	N    int
	// Seq counts the calls and pages of the run as they begin, from 1, so it finds a call again in a replay.
	Seq      int
	ByAnswer bool
	// Restartable marks a call that is made again if it is killed.
	Restartable bool
	// Copied marks the call of an outsider.
	Copied bool
	// IsProgram marks a script's step that a program of the learner's took.
	IsProgram bool
	InLoad    bool
	Subject   any
	Args      []any
	Env       map[string]string
	Pages     []*Call

	Result         any
	Thrown         *runner.Error
	Crashed        bool
	Started, Ended time.Time
	// CutOff is the error with which an outage failed the last of its requests.
	CutOff *api.Error
	// Refused is the number of the last request that the service refused.
	Refused int
	// Trouble explains the first command of a script that failed.
	Trouble string
	// Commands are those of a script, and Readings the ways to take its reads as its result.
	Commands []Command
	Readings []reads.Reading
	// Reading is the one that a judge chose, where the script's rows are checked.
	Reading *reads.Reading
	// LookOp is set on a copy of a script's call that stands for one of its looks.
	LookOp string
	// BrokenPage says how a page broke the rules of paging.
	BrokenPage string

	Cost Cost
	// BusiestSecond is the most write units that it spent in one second of its life.
	BusiestSecond                    float64
	MostInFlight, RoundTrips, Timers int
	// Sampled is set on a call that the scorecard measures.
	Sampled *scorecard.Call
}

// Is reports whether a name is that of the call's function, its caller or its step.
func (c *Call) Is(name any) bool {
	return name == c.Function || name == c.Caller || c.Step != "" && name == c.Step
}

// Name is that of the function, as the learner's language spells it.
func (c *Call) Name() string { return c.Language.FunctionName(c.Function) }

// Sayf is fmt.Sprintf, with the format's words chosen for the call's language.
func (c *Call) Sayf(words string, args ...any) string {
	return fmt.Sprintf(c.Language.ChooseWords(words), args...)
}

// Title names the call as the subject of a sentence.
func (c *Call) Title() string {
	switch {
	case c.IsProgram:
		return "Your program"
	case c.Function == "" && c.ByAnswer:
		return "Your answer"
	case c.Function == "":
		return "The lab's script"
	}
	args := make([]string, len(c.Args))
	for i, arg := range c.Args {
		args[i] = Brief(arg)
	}
	return c.Name() + "(" + strings.Join(args, ", ") + ")"
}

// Brief shows a large record by its id alone.
func Brief(value any) string {
	shown := oracle.Show(value)
	if len(shown) <= 44 {
		return shown
	}
	fields, isRecord := value.(map[string]any)
	if !isRecord {
		return fmt.Sprintf("%.24s…", shown)
	}
	names := append([]string{"eventId", "taskId", "orderId", "caseId", "customerId"}, slices.Sorted(maps.Keys(fields))...)
	name := names[slices.IndexFunc(names, func(name string) bool { _, has := fields[name]; return has })]
	return "{" + name + ": " + Brief(fields[name]) + ", …}"
}

// Parts are the pages of a walk, or else the call itself.
func (c *Call) Parts() []*Call {
	if c.Pages != nil {
		return c.Pages
	}
	return []*Call{c}
}

// Rows counts what the call gave back: the length of its list, wherever in the result that is.
func (c *Call) Rows() int {
	switch result := c.Result.(type) {
	case nil:
		return 0
	case []any:
		return len(result)
	case map[string]any:
		rows := -1
		for _, value := range result {
			if list, ok := value.([]any); ok {
				rows = max(rows, len(list))
			}
		}
		// A record has lists of its own, but also more fields than a page has.
		if rows >= 0 && len(result) <= 3 {
			return rows
		}
	}
	return 1
}

// Troubled says where the answer's script first went wrong, if it did.
func (c *Call) Troubled() string {
	if c.Trouble == "" || !c.ByAnswer {
		return ""
	}
	return c.Title() + " failed at " + c.Trouble
}

// Cost is what some requests cost.
type Cost struct {
	RCU      float64 `json:"rcu"`
	WCU      float64 `json:"wcu"`
	Requests int     `json:"requests"`
	Read     int     `json:"read"`
	Returned int     `json:"returned"`
}

// Count adds one request.
func (c *Cost) Count(spent api.Cost) {
	c.Add(Cost{RCU: spent.RCU(), WCU: spent.WCU(), Requests: 1, Read: spent.Read, Returned: spent.Returned})
}

// Add adds other requests.
func (c *Cost) Add(other Cost) {
	c.RCU += other.RCU
	c.WCU += other.WCU
	c.Requests += other.Requests
	c.Read += other.Read
	c.Returned += other.Returned
}
