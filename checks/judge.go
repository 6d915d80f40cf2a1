package checks

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ddblab/checks/oracle"
	"ddblab/internal/base/lists"
	"ddblab/labs"
)

// evidence is what a check found wrong, and the call that it is about, if there is one.
type evidence struct {
	sentence string
	call     *call
}

// judge applies checks to the calls of a step and to the state that they left.
func (r *run) judge(checks []labs.Check, calls []*call) error {
	if r.unjudged {
		return nil
	}
	for _, check := range checks {
		// A check of calls that were never made has neither held nor failed.
		if len(calls) == 0 && (check.Returns != nil || check.Budget != nil) {
			continue
		}
		var found evidence
		var err error
		switch {
		case check.Returns != nil:
			found, err = r.judgeReturns(check.Returns, calls)
		case check.State != nil:
			found, err = r.judgeState(check.State)
		case check.Budget != nil:
			found, err = r.judgeBudget(check.Budget, calls)
		case check.Headroom != nil:
			found = r.judgeHeadroom(check.Headroom)
		case check.Outsider != nil:
			found, err = r.judgeOutsider(check.Outsider, calls)
		case check.Policy != nil:
			found, err = r.judgePolicy(check.Policy, calls)
		default:
			found, err = r.judgeNever(check.Never)
		}
		if err != nil {
			return err
		}
		if found.sentence == "" {
			r.held = lists.AppendNew(r.held, check.Name)
			continue
		}
		// A command that failed is the likelier cause, so it is told first.
		if at := slices.IndexFunc(r.calls, func(c *call) bool { return c.troubled() != "" }); at >= 0 {
			r.fail(labs.CheckRuns, r.calls[at].troubled(), nil)
		}
		r.fail(check.Name, found.sentence+" "+strings.TrimSpace(check.Advice), found.call)
	}
	return nil
}

func (r *run) fail(check, message string, about *call) {
	if !slices.ContainsFunc(r.findings, func(f Finding) bool { return f.Check == check }) {
		r.findings = append(r.findings, Finding{Check: check, Message: message, Pattern: r.scenario.Pattern, Timeline: r.timeline(about, message)})
	}
}

// callScope lets an expression see the call that it is about, if it asks to.
func (r *run) callScope(c *call, expressions ...labs.JQ) oracle.Scope {
	scope := oracle.Scope{Records: r.world.records, N: c.n}
	if slices.ContainsFunc(expressions, func(e labs.JQ) bool { return strings.Contains(string(e), "$call") }) {
		scope.Call = r.plainCall(c)
	}
	return scope
}

func (r *run) judgeReturns(match *labs.Match, calls []*call) (evidence, error) {
	for _, c := range calls {
		if c.crashed {
			continue
		}
		scope := r.callScope(c, match.View, match.Value, match.Rows, match.First)
		difference, err := r.compare(match, c.result, c.subject, scope)
		switch {
		case err != nil:
			return evidence{}, err
		case difference == "":
		case c.thrown != nil && match.View == "":
			return evidence{r.threw(c).Error(), c}, nil
		case c.function == "":
			return evidence{fmt.Sprintf("DynamoDB gave %s %s.", strings.ToLower(c.title()), difference), c}, nil
		default:
			return evidence{fmt.Sprintf("%s gave %s.", c.title(), difference), c}, nil
		}
	}
	return evidence{}, nil
}

func (r *run) judgeState(match *labs.Match) (evidence, error) {
	difference, err := r.compare(match, r.world.records, r.world.records, r.scope(nil))
	if difference == "" {
		return evidence{}, err
	}
	return evidence{sentence: fmt.Sprintf("%s has %s.", match.What, difference)}, nil
}

// compare views what was found and describes how it differs from what the oracle expects of the subject.
func (r *run) compare(match *labs.Match, found, subject any, scope oracle.Scope) (string, error) {
	if match.View != "" {
		var err error
		if found, err = oracle.One[any](r.ctx, r.oracle, match.View, found, scope); err != nil {
			return "", err
		}
	}
	if match.Value != "" {
		expected, err := oracle.One[any](r.ctx, r.oracle, match.Value, subject, scope)
		if err != nil {
			return "", err
		}
		return oracle.Differs(found, expected), nil
	}
	all, err := oracle.One[[]any](r.ctx, r.oracle, match.Rows, subject, scope)
	if err != nil {
		return "", err
	}
	first, err := r.number(cmp.Or(match.First, "infinite"), subject, scope)
	due := int(max(0, min(float64(len(all)), first)))
	rows := oracle.Rows{All: all, Due: due, ID: match.ID, Order: match.Order}
	if unusable := rows.Usable(); unusable != nil {
		return "", r.oracle.Blame(match.Rows, unusable)
	}
	return rows.Differs(found), err
}

func (r *run) number(expression labs.JQ, input any, scope oracle.Scope) (float64, error) {
	value, err := oracle.One[any](r.ctx, r.oracle, expression, input, scope)
	number, ok := oracle.Number(value)
	if err == nil && !ok {
		err = r.oracle.Blame(expression, fmt.Errorf("%s is not a number", oracle.Show(value)))
	}
	return number, err
}

func (r *run) judgeNever(expression labs.JQ) (evidence, error) {
	found, err := r.oracle.All(r.ctx, expression, r.world.records, r.scope(nil))
	if len(found) == 0 {
		return evidence{}, err
	}
	if flag, isFlag := found[0].(bool); isFlag {
		return evidence{}, r.oracle.Blame(expression, fmt.Errorf(`it gave %t, but must give nothing when all is well; write select(FAULT) | "A sentence"`, flag))
	}
	sentence := strings.TrimSuffix(oracle.Text(found[0]), ".")
	if len(found) > 1 {
		sentence += fmt.Sprintf(" (and %d more like it)", len(found)-1)
	}
	return evidence{sentence: sentence + "."}, nil
}
