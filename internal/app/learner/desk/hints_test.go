package desk

import (
	"slices"
	"testing"

	"ddblab/internal/test/must"
	"ddblab/labs"
)

func TestAHintAboutSomethingRightIsSkipped(t *testing.T) {
	for failed, want := range map[string][]string{
		"":             {"A nudge."},
		labs.CheckRuns: {"A nudge."},
		"right-order":  {"A nudge."},
		"cheap":        {skippedHint, "A push."},
		labs.RulePages: {skippedHint, skippedHint, "Nearly the answer."},
	} {
		l := newLearner(t)
		must.Succeed(t, l.progress.Fail(l.fetch.ID, failed, 1))
		if got, err := l.NextHint(l.fetch); err != nil || !slices.Equal(got, want) {
			t.Errorf("after failing %q: %q, %v", failed, got, err)
		}
		must.Succeed(t, l.progress.Fail(l.fetch.ID, "right-order", 1))
		if got, _, _ := l.Hints(l.fetch); slices.Contains(got, skippedHint) {
			t.Errorf("after failing %q and then the first check: %q", failed, got)
		}
	}
}

func TestCompareSetsTheSavedAnswerBesideTheSolution(t *testing.T) {
	l := newLearner(t)
	must.Succeed(t, l.Save(l.fetch, labs.ScriptFile, "mine"))
	c, err := l.Compare(l.fetch)
	if err != nil || c.Answer[labs.ScriptFile] != "mine" || len(c.Solution) != 1 || !l.Status(l.fetch.ID).SolutionSeen {
		t.Errorf("%+v, %v", c, err)
	}
}
