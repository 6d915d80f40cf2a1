// Package judge finds what is wrong in the history of a run. It runs nothing, and notes in the history only
// which reads of a script it took as the answer. It judges outcomes only, never an answer's text or technique.
package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"ddblab/checks/oracle"
	"ddblab/checks/play/facts"
	"ddblab/checks/play/history"
	"ddblab/internal/base/lists"
	"ddblab/internal/dynamo/prices"
	"ddblab/labs"
)

// Judge applies an exercise's checks.
type Judge struct {
	Oracle *oracle.Oracle
	Facts  facts.Source
	// ForAuthor shows an error of the lab's jq as it is. A learner is told what it means for their answer.
	ForAuthor bool
	// Trial judges a run in which the service misbehaved: only what is right counts, and not what it costs.
	// The advice of a check is about ordinary runs, so it is left out.
	Trial bool
	// Say, if set, puts the sentence of a `never` in the learner's language.
	Say func(string) string
	// Waived are the rules that do not apply.
	Waived map[string]bool
}

// Finding is one failed check: the evidence, then the next step.
type Finding struct {
	Check   string `json:"check"`
	Message string `json:"message"`
	// Pattern names the row of the scorecard that this fails.
	Pattern string `json:"pattern,omitempty"`
	// Rows is a table of a few rows that differ. Its first row has the headings, and its first column says what is wrong.
	Rows [][]string `json:"rows,omitempty"`
	// Timeline is the shortest failing schedule, where the order of events matters.
	Timeline []Moment `json:"timeline,omitempty"`
	// Missing is the function that the answer lacks, if that is the cause.
	Missing string `json:"-"`
}

// Stopped is the failure of the check that every answer must pass.
func Stopped(stop *history.Stop) Finding {
	return Finding{Check: labs.CheckRuns, Message: stop.Message, Missing: stop.Missing}
}

// Outcome is the judgement of one run.
type Outcome struct {
	// History is the run, as far as it could be judged.
	*history.History
	Findings []Finding
	// Held names the checks that were judged and held.
	Held []string
	// Remarks fail nothing.
	Remarks []string
	// Usage is the month that the scenario's bill stands for.
	Usage []prices.Usage
}

// evidence is what a check found wrong, and the call that it is about, if there is one.
type evidence struct {
	sentence string
	call     *history.Call
	// note is a remark on a check that held.
	note string
	diagnosis
}

func said(format string, args ...any) evidence {
	return evidence{sentence: fmt.Sprintf(format, args...)}
}

// Run judges a history. An error means that it could not be judged.
func (j Judge) Run(ctx context.Context, h *history.History) (*Outcome, error) {
	o := &Outcome{Remarks: slices.Clone(h.Notes)}
	j.settleReadings(ctx, h)
	for _, point := range h.Checkpoints {
		o.History = point.SoFar
		j.conduct(o)
		if err := j.checkpoint(ctx, o, point); err != nil {
			return o, j.stop(ctx, o, err)
		}
	}
	o.History = h
	j.conduct(o)
	err := h.Stopped
	if err == nil && !j.Trial {
		o.Usage, err = facts.Bill(ctx, j.Oracle, h)
	}
	return o, j.stop(ctx, o, err)
}

// stop turns an error into a finding if the answer caused it, and otherwise returns it.
func (j Judge) stop(ctx context.Context, o *Outcome, err error) error {
	stop := history.AsStop(err)
	tripped, ofJQ := errors.AsType[*oracle.Error](err)
	switch {
	case stop != nil:
	case !ofJQ || ctx.Err() != nil || len(o.Calls) == 0 || errors.Is(err, facts.ErrNoTable):
		return err
	case j.ForAuthor:
		stop = &history.Stop{Message: "the lab's jq failed: " + tripped.Error()}
	default:
		// The lab's jq is verified on right and wrong answers, so it trips only on data of a shape that it never saw.
		stop = &history.Stop{Message: "What your answer returned or stored does not have the form that the task describes, " +
			"so it could not be checked (" + tripped.Error() + "). Compare it with the task."}
	}
	o.fail(Stopped(stop), o.History, nil)
	return nil
}

func (j Judge) checkpoint(ctx context.Context, o *Outcome, point history.Checkpoint) error {
	for _, check := range point.Checks {
		// A check of calls that were never made has neither held nor failed.
		if len(point.Calls) == 0 && (check.Returns != nil || check.Budget != nil) {
			continue
		}
		if j.Trial {
			if check.Advice = ""; check.Cost || check.Budget != nil || check.Headroom != nil {
				continue
			}
		}
		found, err := j.check(ctx, check, point)
		// An answer that has failed already need not be left without a verdict.
		if _, undecided := errors.AsType[ungraded](err); err != nil && (!undecided || len(o.Findings) == 0) {
			return err
		}
		if found.note != "" {
			o.Remarks = lists.AppendNew(o.Remarks, found.note)
		}
		if found.sentence == "" {
			o.Held = lists.AppendNew(o.Held, check.Name)
			continue
		}
		// A command that failed is the likelier cause, so it is told first.
		if at := slices.IndexFunc(o.Calls, func(c *history.Call) bool { return c.Troubled() != "" }); at >= 0 {
			o.fail(Finding{Check: labs.CheckRuns, Message: o.Calls[at].Troubled()}, o.History, nil)
			found.diagnosis = diagnosis{cause: "Correct the command that failed first."}
		} else if o.Slip != "" && (check.Returns != nil || check.State != nil) && !strings.Contains(found.sentence, "await") {
			found.diagnosis = diagnosis{cause: o.Slip}
		}
		advice := cmp.Or(found.cause, strings.TrimSpace(found.clue+" "+check.Advice))
		message := strings.TrimSpace(found.sentence + " " + advice)
		o.fail(Finding{Check: check.Name, Message: message, Rows: found.rows}, o.History, found.call)
	}
	return nil
}

func (j Judge) check(ctx context.Context, check labs.Check, point history.Checkpoint) (evidence, error) {
	h := point.SoFar
	switch {
	case check.Returns != nil:
		return j.returns(ctx, h, check.Returns, point.Calls)
	case check.State != nil:
		return j.state(ctx, h, check.State)
	case check.Budget != nil:
		return j.budget(ctx, h, check.Budget, point.Calls)
	case check.Headroom != nil:
		return headroom(h, check.Headroom.Peak), nil
	case check.Outsider != nil:
		return outsider(point.Intrusion), nil
	case check.Policy != nil:
		return j.policy(ctx, h, check.Policy, point.Calls)
	}
	return j.never(ctx, h, check.Never)
}

// fail keeps the first finding of each check, with the timeline of what led to it.
func (o *Outcome) fail(finding Finding, before *history.History, about *history.Call) {
	if !slices.ContainsFunc(o.Findings, func(f Finding) bool { return f.Check == finding.Check }) {
		// An answer that stops before its first request, as with a syntax error, does so in any order of events.
		byAnswer := func(sent history.Request) bool { return sent.Call != nil && sent.Call.ByAnswer }
		if finding.Check != labs.CheckRuns || slices.ContainsFunc(before.Requests, byAnswer) {
			finding.Timeline = Timeline(before, about, finding.Message)
		}
		finding.Pattern = o.Scenario.Pattern
		o.Findings = append(o.Findings, finding)
	}
}

func outsider(intrusion *history.Intrusion) evidence {
	if intrusion == nil {
		return evidence{}
	}
	achieved := "changed the owner's data"
	if intrusion.Secret != "" {
		achieved = fmt.Sprintf("showed that caller %q", intrusion.Secret)
	}
	sentence := fmt.Sprintf("A caller from another tenant copied a request, and %s %s.", intrusion.Call.Title(), achieved)
	return evidence{sentence: sentence, call: intrusion.Call}
}
