package review

import (
	"fmt"
	"slices"
	"strings"

	"ddblab/checks/scorecard"
	"ddblab/internal/base/markup"
)

// Markdown drafts the index contracts and a go-live checklist. It needs a report made with patterns.
func (r *Report) Markdown() string {
	var page strings.Builder
	page.WriteString(r.Scorecard.Markdown("Draft index contracts", r.Bill.Prices))
	list := func(heading, marker string, lines []string) {
		if len(lines) > 0 {
			fmt.Fprintf(&page, "\n%s\n\n%s%s\n", heading, marker, strings.Join(lines, "\n"+marker))
		}
	}
	var caveats, findings []string
	for _, caveat := range slices.Concat(r.Warnings, r.Limits) {
		caveats = append(caveats, markup.Escape(caveat))
	}
	for _, f := range r.Findings {
		findings = append(findings, fmt.Sprintf("**%s, %s: %s.** %s %s (Lab: `%s`)",
			f.Level, f.Rule, markup.Escape(f.Where()), markup.Escape(f.Evidence), markup.Escape(f.Remedy), f.Lab))
	}
	list("## Limits of this draft", "- ", caveats)
	page.WriteString("\n## Go-live checklist\n")
	list("### Findings to fix or accept", "- [ ] ", findings)
	for _, t := range r.Tables {
		for _, m := range t.All() {
			list("### "+markup.Escape(scorecard.Contract{Table: t.Name, Index: m.indexName()}.Name()), "- [ ] ", t.checklist(m))
		}
	}
	return page.String()
}

func (t *Table) checklist(m *Measure) []string {
	var steps []string
	add := func(applies bool, step string) {
		if applies {
			steps = append(steps, step)
		}
	}
	table := m.index == nil
	withLSI := table && len(t.locals()) > 0
	add(true, "Owner: \\_\\_\\_\\_")
	add(table, "Every reader follows `LastEvaluatedKey` until it is absent, and every batch resends what was left unprocessed.")
	add(table, "A load test at the peak rate, with real keys, ran long enough to use up burst capacity.")
	add(withLSI, "Something watches the largest item collections, with `ReturnItemCollectionMetrics`, against the 10 GB limit.")
	add(!m.local() && t.source.OnDemand, "Its warm throughput covers the peak.")
	add(!m.local() && !t.source.OnDemand, "Its own provisioned capacity, or its auto scaling, covers the peak.")
	add(table, "Alarms watch `ReadThrottleEvents` and `WriteThrottleEvents`.")
	add(m.global(), "Alarms watch its own throttle events: the table's metrics leave out GSIs.")
	add(m.global(), "Each reader can bear a stale or missing entry, and none relies on it for uniqueness.")
	add(!table && m.Items < t.Items, "It is sparse: writers set and REMOVE its keys in the same write as the state that they stand for.")
	add(!table, "Its readers' IAM policies cover the index's own ARN.")
	add(m.global(), "If the table is already live: writers set its keys first, old items are backfilled, and reads wait for `ACTIVE`.")
	return steps
}
