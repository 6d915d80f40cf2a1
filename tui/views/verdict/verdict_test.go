package verdict

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/google/go-cmp/cmp"

	"ddblab/checks"
	"ddblab/checks/judge"
	"ddblab/labs"
	"ddblab/tui/views/theme"
)

func TestDraw(t *testing.T) {
	findings := []judge.Finding{{Check: "cheap", Message: "Use `Query`."}}
	failed := checks.Verdict{ID: "lab/one", Seed: 7, Findings: findings, Held: []string{"right"}}
	passed := checks.Verdict{ID: "lab/one", Passed: true, Held: []string{"right", "cheap"}, Debrief: "Well done."}
	const failure = "✗ Not yet · 1 check failed\n\ncheap: Use Query.\n\n✓ held: right"
	const long = "ddblab --home /a/long/way/from/here --pack my-labs"
	for name, c := range map[string]struct {
		result Result
		want   string
	}{
		"a failure is replayed on the same pack": {
			Result{Verdict: failed, Program: "ddblab --pack p"},
			failure + "\n\nReplay: ddblab --pack p check lab/one --seed 7",
		},
		"a long command is continued, and still runs": {
			Result{Verdict: failed, Program: long},
			failure + "\n\nReplay:\n  ddblab --home /a/long/way/from/here \\\n    --pack my-labs check lab/one --seed 7",
		},
		"or is left for the terminal to fold": {
			Result{Verdict: failed, Program: long, WholeCommand: true},
			failure + "\n\nReplay: " + long + " check lab/one --seed 7",
		},
		"the commands come first, and a long list is cut": {
			Result{Verdict: checks.Verdict{Passed: true, Commands: []checks.Command{
				{Line: 1, Op: "Scan", Times: 1}, {Line: 2, Op: "Query", Times: 2, Graded: true},
				{Line: 3, Op: "Query", Times: 1, Graded: true},
				{Line: 4, Op: "Query", Times: 1, Graded: true}, {Line: 5, Op: "GetItem", Times: 9, Graded: true},
			}}},
			"✓ Passed · 0 checks held\nGraded: Query (line 2, 2 times), Query (line 3),\n        Query (line 4), and 9 more\n" +
				"Output not graded: Scan (line 1)",
		},
		"an answer from elsewhere has no replay": {Result{Verdict: failed}, failure},
		"nor has a prediction": {
			Result{Verdict: checks.Verdict{Findings: findings}, Kind: labs.Predict, Program: "ddblab"},
			"≠ Wrong guess · the run went another way\n\nUse Query.",
		},
		"the last pass of a lab gives its rule": {
			Result{Verdict: passed, Program: "ddblab", Rule: "Read by key."},
			"✓ Passed · 2 checks held\n\nWell done.\n\n★ Lab complete. The rule to take away:\n▎ Read by key.",
		},
	} {
		got := ansi.Strip(strings.Join(c.result.Draw(theme.Default(), 50), "\n"))
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestOnlyAScriptsLongOutputIsShortened(t *testing.T) {
	v := checks.Verdict{Output: strings.Repeat("printed\n", 40)}
	for kind, want := range map[labs.Kind]int{labs.Code: 40, labs.Command: 2 * outputEnds} {
		if got := strings.Count(strings.Join(Output(theme.Default(), v, kind, 80), "\n"), "printed"); got != want {
			t.Errorf("%s: %d lines, want %d", kind, got, want)
		}
	}
}
