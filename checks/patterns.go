package checks

import (
	"fmt"
	"slices"

	"ddblab/checks/judge"
	"ddblab/checks/scorecard"
	"ddblab/internal/base/text"
	"ddblab/labs"
)

// measure builds the scorecard of runs that all began from one world.
func measure(limits *labs.Scorecard, runs []run) *scorecard.Card {
	var samples []scorecard.Sample
	for _, pattern := range limits.Patterns {
		sample := scorecard.Sample{Pattern: pattern}
		for _, r := range runs {
			sample.Calls = append(sample.Calls, r.Sample(pattern.Name)...)
		}
		samples = append(samples, sample)
	}
	world := runs[0].world
	return scorecard.Build(world.Engine, samples, float64(limits.Stored)/float64(world.Size))
}

// score completes the verdict on an open design: it fills in the rows, and has the heat and the bill judged.
func (g *grading) score() *scorecard.Card {
	verdict, limits := &g.verdict, g.stage.Spec.Scorecard
	card := measure(limits, g.shown.played())
	findings, remarks := judge.Design(card, limits)
	g.add(findings...)
	verdict.Notes = append(verdict.Notes, remarks...)
	// Functions that are still to be written share one finding, after those that there is more to say about.
	unwritten := func(f judge.Finding) bool {
		return f.Check == labs.CheckRuns && f.Pattern != "" && g.missing[f.Pattern] != ""
	}
	verdict.Findings = slices.DeleteFunc(verdict.Findings, unwritten)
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
		const next = "%s has no function %s yet. Write it next, and check again (%s to go)."
		message := fmt.Sprintf(next, g.stage.Facts.Answer.Module(), missing[0], text.Plural(len(missing), "pattern"))
		verdict.Findings = append(verdict.Findings, judge.Finding{Check: labs.CheckRuns, Message: message})
	}
	return card
}
