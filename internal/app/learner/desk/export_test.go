package desk

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ddblab/checks"
	"ddblab/checks/scorecard"
	"ddblab/internal/test/must"
)

// cardGrader adds a scorecard whose one pattern is titled with the answer.
type cardGrader struct{ wordGrader }

func (g cardGrader) Grade(ctx context.Context, job checks.Job, report func(checks.Progress)) (checks.Verdict, error) {
	verdict, err := g.wordGrader.Grade(ctx, job, report)
	verdict.Trace.Scorecard = &scorecard.Card{Rows: []scorecard.Row{{Pattern: scorecard.Pattern{Title: job.Answer["answer.mjs"]}}}}
	return verdict, err
}

func TestAPassedDesignIsExportedAndEditsAreKept(t *testing.T) {
	l := newLearner(t)
	l.config.Grader = cardGrader{}
	first, second := filepath.Join(l.Dir(l.confirm), "DESIGN.md"), filepath.Join(l.Dir(l.confirm), "DESIGN-2.md")
	pass := func(answer, path string) string {
		t.Helper()
		verdict, err := l.try(l.confirm, answer, CheckOptions{})
		must.Succeed(t, err)
		page, err := os.ReadFile(path)
		if err != nil || !strings.Contains(string(page), answer) || !strings.HasSuffix(strings.Join(verdict.Notes, " "), path) {
			t.Fatalf("%s: notes %q, page %q, %v", answer, verdict.Notes, page, err)
		}
		return string(page)
	}
	if _, err := l.try(l.confirm, "wrong", CheckOptions{}); err != nil || exists(first) {
		t.Fatalf("a failed design was exported, or %v", err)
	}
	pass("right one", first)
	page := pass("right two", first)
	for _, edited := range []string{strings.Replace(page, "Access", "Our access", 1), page + "Owner: me\n"} {
		must.Succeed(t, os.WriteFile(first, []byte(edited), 0o600))
		pass("right three", second)
		if kept, _ := os.ReadFile(first); string(kept) != edited {
			t.Errorf("the learner's page became %q", kept)
		}
	}
}
