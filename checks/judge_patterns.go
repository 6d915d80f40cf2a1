package checks

import (
	"cmp"
	"fmt"
	"slices"

	"ddblab/checks/scorecard"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/history"
	"ddblab/internal/dynamo/prices"
	"ddblab/labs"
)

// sample watches the call's next request if the scorecard measures the step. Give done its entry.
func (r *run) sample(step *labs.Step, c *call) (done func(history.Entry)) {
	if !step.Sample {
		return func(history.Entry) {}
	}
	if c.sampled == nil {
		c.sampled, r.sampled = &scorecard.Call{}, append(r.sampled, c)
	}
	r.engine.Observe(func(touch engine.Touch) { c.sampled.Touches = append(c.sampled.Touches, touch) })
	return func(entry history.Entry) {
		r.engine.Observe(nil)
		c.sampled.Requests = append(c.sampled.Requests, entry)
	}
}

// measure builds the scorecard of runs that all began from one world.
func (g *grading) measure(runs []*run) *scorecard.Card {
	var samples []scorecard.Sample
	for _, pattern := range g.spec.Scorecard.Patterns {
		sample := scorecard.Sample{Pattern: pattern}
		for _, r := range runs {
			for _, c := range r.sampled {
				if c.function == pattern.Name {
					c.sampled.Rows = c.rows()
					sample.Calls = append(sample.Calls, *c.sampled)
				}
			}
		}
		samples = append(samples, sample)
	}
	start := runs[0].world
	return scorecard.Build(start.engine, samples, float64(g.spec.Scorecard.Stored)/float64(start.size))
}

// score completes the verdict on an open design: it fills in the rows, and judges the heat and the bill.
func (g *grading) score(runs []*run, verdict *Verdict) *scorecard.Card {
	card, limits := g.measure(runs), g.spec.Scorecard
	stuck, curable := card.LimitHeat(limits.Peak)
	for _, key := range stuck {
		verdict.add(Finding{Check: labs.CheckHotKey, Pattern: key.Patterns[0], Message: fmt.Sprintf(
			"%s The limit here is %.0f%%, and no split can help this key. Can the load go to more key values, or can each request cost less?", key.Sentence(), 100*limits.Peak)})
	}
	for _, key := range curable {
		verdict.Notes = append(verdict.Notes, key.Sentence()+" The load is spread over its sort keys, so the service would split it in time, and throttle until then.")
	}
	// An unfinished design already too dear will not get cheaper by being finished.
	list := prices.Builtin()
	if bill := list.Bill(card.Usage); limits.Dollars > 0 && bill.Total() > limits.Dollars {
		part := slices.MaxFunc(bill, func(a, b prices.Line) int { return cmp.Compare(a.Total(), b.Total()) })
		row := slices.MaxFunc(card.Rows, func(a, b scorecard.Row) int { return cmp.Compare(a.Month(list), b.Month(list)) })
		verdict.add(Finding{Check: labs.CheckBill, Pattern: row.Name, Message: fmt.Sprintf(
			"A month would cost %s; the budget is %s. The dearest pattern is %s, at %s WCU and %s RCU a call (%s a month), and the dearest table or index is %s (%s). How large are the items that the pattern touches, and how many copies of them?",
			text.Dollars(bill.Total()), text.Dollars(limits.Dollars),
			row.Name, text.Units(row.WCU), text.Units(row.RCU), text.Dollars(row.Month(list)), part.Name, text.Dollars(part.Total()))})
	}
	// Functions that are still to be written share one finding, after those that there is more to say about.
	verdict.Findings = slices.DeleteFunc(verdict.Findings, func(f Finding) bool { return f.Check == labs.CheckRuns && g.missing[f.Pattern] != "" })
	for _, finding := range verdict.Findings {
		card.Fail(finding.Pattern, scorecard.Failed, finding.Message)
	}
	var missing []string
	for _, row := range card.Rows {
		if function := g.missing[row.Name]; function != "" {
			missing = append(missing, function)
			card.Fail(row.Name, scorecard.Missing, function+" is not written yet.")
		}
	}
	if len(missing) > 0 {
		verdict.Findings = append(verdict.Findings, Finding{Check: labs.CheckRuns, Message: fmt.Sprintf(
			"%s does not export %s yet. Write it next, and check again (%s to go).", labs.ModuleFile, missing[0], text.Plural(len(missing), "pattern"))})
	}
	return card
}
