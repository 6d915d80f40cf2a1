package checks

import (
	"slices"
	"time"

	"ddblab/checks/scorecard"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/endpoint"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/history"
	"ddblab/internal/dynamo/prices"
	"ddblab/labs"
)

// Job asks for one answer to be graded.
type Job struct {
	// Pack is the folder of the exercise's pack (labs.Course.Dir); empty for the built-in course.
	Pack   string     `json:"pack,omitempty"`
	ID     string     `json:"id"`
	Answer labs.Files `json:"answer"`
	Seed   int64      `json:"seed"`
	// Endpoint is where the requests go; without a URL, to the embedded engine.
	Endpoint endpoint.Config `json:"endpoint,omitzero"`
	// Brief leaves out the reference's cost and the trace, for callers that want only the outcome.
	Brief bool `json:"brief,omitempty"`
	// Program is graded in place of the answer's script. A job that is read from JSON never has one.
	Program Program `json:"-"`
}

// Verdict is the outcome of grading. The same answer and seed give the same verdict.
type Verdict struct {
	ID       string    `json:"id"`
	Passed   bool      `json:"passed"`
	Seed     int64     `json:"seed"`
	Findings []Finding `json:"findings"`
	// Held names the checks that were judged and held.
	Held []string `json:"held,omitempty"`
	Cost Cost     `json:"cost"`
	// Reference is what the reference answer costs for the same work.
	Reference *Cost `json:"reference,omitempty"`
	// Notes are remarks that fail nothing, such as the outcome of a prediction's run.
	Notes []string `json:"notes,omitempty"`
	// Output is what the answer printed.
	Output string `json:"output,omitempty"`
	// Debrief is Markdown that explains the lesson. It comes with a pass.
	Debrief string `json:"debrief,omitempty"`
	Trace   Trace  `json:"trace,omitzero"`
}

// Finding is one failed check: the evidence, then the next step.
type Finding struct {
	Check   string `json:"check"`
	Message string `json:"message"`
	// Pattern names the row of the scorecard that this fails.
	Pattern string `json:"pattern,omitempty"`
	// Timeline is the shortest failing schedule, where the order of events matters.
	Timeline []Moment `json:"timeline,omitempty"`
}

// Moment is one line of a timeline.
type Moment struct {
	// Millis is the virtual time since the scenario began.
	Millis int64      `json:"ms"`
	Actor  string     `json:"actor"`
	Kind   MomentKind `json:"kind"`
	Text   string     `json:"text"`
}

// MomentKind says what sort of thing happened.
type MomentKind string

// The kinds of moment.
const (
	MomentCall    MomentKind = "call"
	MomentRequest MomentKind = "request"
	MomentStale   MomentKind = "stale"
	MomentRefused MomentKind = "refused"
	MomentReturn  MomentKind = "return"
	MomentCrash   MomentKind = "crash"
	// MomentWorld is the grader's doing: a hold, a release or a wait.
	MomentWorld MomentKind = "world"
)

// Cost is what an answer's requests cost.
type Cost struct {
	RCU      float64 `json:"rcu"`
	WCU      float64 `json:"wcu"`
	Requests int     `json:"requests"`
	Read     int     `json:"read"`
	Returned int     `json:"returned"`
}

// Trace is what the pictures draw of a graded run.
type Trace struct {
	// Requests are the last requests of the run.
	Requests []history.Line `json:"requests,omitempty"`
	// Charges is the run's cost by table and index.
	Charges []api.Charge `json:"charges,omitempty"`
	// Frames show a load as it played.
	Frames  []Frame         `json:"frames,omitempty"`
	Metrics []engine.Series `json:"metrics,omitempty"`
	// Usage is a month of the answer's design, and ReferenceUsage of the reference's, for a bill.
	Usage          []prices.Usage `json:"usage,omitempty"`
	ReferenceUsage []prices.Usage `json:"referenceUsage,omitempty"`
	// Tables are the tables as a migration left them.
	Tables []engine.TableInfo `json:"tables,omitempty"`
	// Scorecard measures an open design, pattern by pattern.
	Scorecard *scorecard.Card `json:"scorecard,omitempty"`
}

// FrameInterval is the virtual time between frames.
const FrameInterval = 100 * time.Millisecond

// Frame is one instant of a load.
type Frame struct {
	// Millis is the virtual time since the scenario began.
	Millis int64            `json:"ms"`
	Heat   []engine.KeyHeat `json:"heat"`
	// Requests and Throttled count from the start of the scenario.
	Requests  int `json:"requests"`
	Throttled int `json:"throttled"`
}

// Progress reports how far grading has come.
type Progress struct {
	Stage string `json:"stage"`
	Done  int    `json:"done"`
	Total int    `json:"total"`
	// Printed is what a Program has just printed.
	Printed string `json:"printed,omitempty"`
	// Frame is set while a load plays.
	Frame *Frame `json:"frame,omitempty"`
}

// add keeps the first finding of each check and pattern, and tells each timeline once.
func (v *Verdict) add(finding Finding) {
	finding.Message = text.Cut(finding.Message, maxMessage)
	if slices.ContainsFunc(v.Findings, func(f Finding) bool { return slices.Equal(f.Timeline, finding.Timeline) }) {
		finding.Timeline = nil
	}
	if !slices.ContainsFunc(v.Findings, func(f Finding) bool { return f.Check == finding.Check && f.Pattern == finding.Pattern }) {
		v.Findings = append(v.Findings, finding)
	}
}

func (v *Verdict) failed(check string) bool {
	return slices.ContainsFunc(v.Findings, func(f Finding) bool { return f.Check == check })
}

// failedPattern reports whether a pattern of an open design needs no more testing.
func (v *Verdict) failedPattern(pattern string) bool {
	return pattern != "" && slices.ContainsFunc(v.Findings, func(f Finding) bool { return f.Pattern == pattern })
}
