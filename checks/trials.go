package checks

import (
	"cmp"

	"ddblab/checks/play"
	"ddblab/checks/rules"
)

// holdToRules tries each scenario that has passed again, under the rules for every answer.
// Costs and pictures still come from the ordinary runs.
func (g *grading) holdToRules() error {
	g.progress.Stage = "trying the rules for every answer"
	g.report(g.progress)
	g.stage.Backend = nil // an endpoint has answered the ordinary runs, and would make the replays many times slower
	defer g.forgetSmallDatasets()
	trials := rules.New(g.ctx, g.stage, g.judge)
	for i, scenario := range g.stage.Spec.Scenarios {
		large, small := g.passed[largeSet][i], g.passed[thoroughSet][i]
		if small.History == nil || large.History == nil && !scenario.HasLoad() || g.verdict.failedPattern(scenario.Pattern) {
			continue
		}
		if err := g.addBreach(trials.Try(large, small)); err != nil || g.decided() {
			return err
		}
	}
	if len(g.verdict.Findings) > 0 || g.thorough == nil {
		return nil
	}
	return g.addBreach(trials.TrySetup(g.thorough))
}

// forgetSmallDatasets makes room for the reference answer's runs. Near its limit, the collector takes most of the time.
func (g *grading) forgetSmallDatasets() {
	g.passed, g.thorough = [2]map[int]rules.Passed{}, nil
	g.stage.Subjects.KeepOnly(g.job.Seed)
}

func (g *grading) addBreach(breach *rules.Breach, err error) error {
	if breach == nil || err != nil || g.onlyRule != "" && g.onlyRule != breach.Finding.Check {
		return err
	}
	if excused, err := g.referenceBreaks(breach.Finding.Check); excused || err != nil {
		return err
	}
	g.add(breach.Finding)
	g.shown.failing = cmp.Or(g.shown.failing, breach.Run)
	return nil
}

// referenceBreaks reports whether a pack's own reference answer breaks a rule. The pack may be older than the rule,
// and have checks that no answer can pass under it, so its learners are let off. Its author is told by verify.
func (g *grading) referenceBreaks(rule string) (bool, error) {
	if g.job.Pack == "" || g.job.ForAuthor {
		return false, nil
	}
	stage, err := play.ReferenceStage(g.ctx, g.stage.Exercise, g.stage.Watch)
	if err != nil {
		return false, err
	}
	reference := newGrading(g.ctx, stage, Job{Seed: g.job.Seed, Brief: true, ForAuthor: true}, func(Progress) {})
	reference.onlyRule = rule
	err = reference.grade()
	return reference.verdict.Failed(rule), err
}
