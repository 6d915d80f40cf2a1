// Package rules holds an answer to labs.Rules. It plays the scenarios that the answer has passed again,
// each time with one of the things that the service may do, and has them judged for what is right but not for cost.
// The rule on awaiting writes needs no trial, so package judge applies it to every run.
package rules

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"ddblab/checks/judge"
	"ddblab/checks/play"
	"ddblab/checks/play/history"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/faults"
	"ddblab/labs"
)

// Passed is an ordinary run without findings, and the world that it began from.
type Passed struct {
	*history.History
	World *play.World
	// counted marks a load or a setup. Its checks would miss one lost write among thousands, so the writes are counted.
	counted bool
}

// Breach is a broken rule, and the run that shows it.
type Breach struct {
	Finding judge.Finding
	Run     *judge.Outcome
}

// Trials tries one answer.
type Trials struct {
	ctx   context.Context
	stage *play.Stage
	judge judge.Judge
	// tried counts, for each kind of request and error, the trials so far. It is settled once a call has thrown.
	tried map[string]int
}

// New prepares the trials of a stage's answer.
func New(ctx context.Context, stage *play.Stage, ordinary judge.Judge) *Trials {
	ordinary.Trial = true
	return &Trials{ctx: ctx, stage: stage, judge: ordinary, tried: map[string]int{}}
}

// trial returns the run that breaks a rule, with what the grader did and what came of it as its first finding, or nil.
type trial func(Passed) (*judge.Outcome, error)

// Try holds a scenario to the rules, and returns the first breach, or nil. large is its run on the dataset with the longest
// lists, and small that on a quicker one. A load has only the second.
func (t *Trials) Try(large, small Passed) (*Breach, error) {
	if small.Scenario.HasLoad() {
		return t.tryCounted(small)
	}
	crowded := small
	if !t.hasLongRead(small) && t.hasLongRead(large) {
		crowded = large
	}
	return t.first(
		attempt{labs.RulePages, t.shortPages, large}, attempt{labs.RuleBatches, t.partialBatches, large},
		attempt{labs.RuleErrors, t.errors, small}, attempt{labs.RuleMemory, t.memory, small},
		attempt{labs.RuleMemory, t.overlap, crowded}, attempt{labs.RuleInputs, t.pageSizes, small},
	)
}

// TrySetup holds the calls that fill a world to the rules.
func (t *Trials) TrySetup(w *play.World) (*Breach, error) {
	if w.Setup == nil {
		return nil, nil
	}
	if outcome := t.judge.Conduct(w.Setup); len(outcome.Findings) > 0 {
		return &Breach{outcome.Findings[0], outcome}, nil
	}
	return t.tryCounted(Passed{History: w.Setup, World: w.BeforeSetup})
}

func (t *Trials) tryCounted(run Passed) (*Breach, error) {
	run.counted = true
	return t.first(attempt{labs.RuleBatches, t.partialBatches, run}, attempt{labs.RuleErrors, t.errors, run})
}

type attempt struct {
	rule string
	try  trial
	on   Passed
}

func (t *Trials) first(attempts ...attempt) (*Breach, error) {
	for _, a := range attempts {
		if t.judge.Waived[a.rule] {
			continue
		}
		broken, err := a.try(a.on)
		if err != nil {
			return nil, err
		}
		if broken != nil {
			rule, _ := labs.RuleNamed(a.rule)
			finding := broken.Findings[0]
			finding.Check, finding.Pattern = rule.Name, a.on.Scenario.Pattern
			finding.Message += " " + strings.ReplaceAll(rule.Demand, "`", "")
			return &Breach{finding, broken}, nil
		}
	}
	return nil, nil
}

// replay plays a run again, and judges it as far as it goes. What the grader did is put before what was found.
func (t *Trials) replay(run Passed, options play.Options, did string) (*judge.Outcome, error) {
	h, err := t.play(run, options)
	if err != nil {
		return nil, err
	}
	return t.judged(h, did)
}

func (t *Trials) play(run Passed, options play.Options) (*history.History, error) {
	options.Patient, options.CostOnly = true, run.counted
	return t.stage.Play(t.ctx, run.World, run.Scenario, options)
}

func (t *Trials) judged(h *history.History, did string) (*judge.Outcome, error) {
	outcome, err := t.judge.Run(t.ctx, h)
	if err != nil || len(outcome.Findings) == 0 {
		return nil, err
	}
	outcome.Findings[0].Message = did + " " + outcome.Findings[0].Message
	return outcome, nil
}

// broken is the outcome of a trial whose evidence comes from no check.
func broken(h *history.History, format string, args ...any) *judge.Outcome {
	return &judge.Outcome{History: h, Findings: []judge.Finding{{Message: fmt.Sprintf(format, args...)}}}
}

// lostWrites judges a call of a load or a setup: unless it threw, it must have written as much as it ordinarily does.
func lostWrites(h *history.History, ordinary *history.Call, did string) *judge.Outcome {
	tried := h.Invoked(ordinary.Seq)
	if tried == nil || tried.Thrown != nil || tried.Cost.WCU >= ordinary.Cost.WCU {
		return nil
	}
	return broken(h, "%s %s returned with no error, but some of its writes were not done.", did, tried.Title())
}

func (t *Trials) shortPages(run Passed) (*judge.Outcome, error) {
	if !t.hasLongRead(run) {
		return nil, nil
	}
	const did = "The check ran your answer again. This time, each page held only three items."
	return t.replay(run, play.Options{Front: shortPages}, did)
}

// hasLongRead reports whether short pages may be tried on a run, and would change it.
func (t *Trials) hasLongRead(run Passed) bool {
	return !t.judge.Waived[labs.RulePages] && slices.ContainsFunc(run.Requests, func(sent history.Request) bool {
		long := faults.Shortens(sent.Request) && sent.Reply.Cost.Read >= faults.PageItems
		return sent.Call.ByAnswer && long && !isTypedStatement(sent.Call, sent.Request)
	})
}

// The AWS CLI does not follow the pages of a statement, and a person at the console sees that there are more.
func isTypedStatement(c *history.Call, request api.Request) bool {
	return c.Function == "" && request.Op == "ExecuteStatement"
}

func shortPages(c *history.Call, next api.Handler) api.Handler {
	return api.HandlerFunc(func(ctx context.Context, request api.Request) (api.Reply, error) {
		if isTypedStatement(c, request) {
			return next.Handle(ctx, request)
		}
		return faults.ShortPages(next).Handle(ctx, request)
	})
}

// pageSizes walks through the pages one row at a time, a few at a time, and all at once.
func (t *Trials) pageSizes(run Passed) (*judge.Outcome, error) {
	longest := -1
	for _, c := range run.Calls {
		if c.ByAnswer && c.Pages != nil {
			longest = max(longest, c.Rows())
		}
	}
	if longest < 0 {
		return nil, nil
	}
	for _, size := range []int{1, 2 + int(uint64(run.Seed)%3), longest + 1} {
		did := fmt.Sprintf("The check ran your answer again, and asked for pages of %s.", text.Plural(size, "row"))
		if outcome, err := t.replay(run, play.Options{PageSize: size}, did); outcome != nil || err != nil {
			return outcome, err
		}
	}
	return nil, nil
}
