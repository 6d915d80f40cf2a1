package verdict

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/google/go-cmp/cmp"

	"ddblab/checks"
	"ddblab/checks/judge"
	"ddblab/checks/play/history"
	"ddblab/internal/app/learner/desk"
	"ddblab/internal/test/must"
	"ddblab/labs"
	"ddblab/tui/views/theme"
)

func TestDraw(t *testing.T) {
	findings := []judge.Finding{{Check: "cheap", Message: "Use `Query`."}}
	failed := checks.Verdict{ID: "lab/one", Seed: 7, Findings: findings, Held: []string{"right"}}
	passed := checks.Verdict{ID: "lab/one", Passed: true, Held: []string{"right", "cheap"}, Debrief: "Well done."}
	const failure = "✗ Not yet · 1 check failed\n\nUse Query."
	const long = "ddblab --home /a/long/way/from/here --pack my-labs"
	for name, c := range map[string]struct {
		result Result
		want   string
	}{
		"a failure is replayed on the same pack": {
			Result{Verdict: failed, Program: "ddblab --pack p"},
			failure + "\n\nTo check again on the same data:\n  ddblab --pack p check lab/one --seed 7",
		},
		"a long command is continued, and still runs": {
			Result{Verdict: failed, Program: long},
			failure + "\n\nTo check again on the same data:" +
				"\n  ddblab --home /a/long/way/from/here \\\n    --pack my-labs check lab/one --seed 7",
		},
		"or is left for the terminal to fold": {
			Result{Verdict: failed, Program: long, WholeCommand: true},
			failure + "\n\nTo check again on the same data: " + long + " check lab/one --seed 7",
		},
		"the commands come first, and a long list is cut": {
			Result{Verdict: checks.Verdict{Passed: true, Commands: []checks.Command{
				{Line: 1, Op: "Scan", Times: 1}, {Line: 2, Op: "Query", Times: 2, Graded: true},
				{Line: 3, Op: "Query", Times: 1, Graded: true},
				{Line: 4, Op: "Query", Times: 1, Graded: true}, {Line: 5, Op: "GetItem", Times: 9, Graded: true},
			}}},
			"✓ Passed\nGraded: Query (line 2, 2 times), Query (line 3),\n        Query (line 4), and 9 more\n" +
				"Output not graded: Scan (line 1)",
		},
		"a quiet step has no costs": {
			Result{Verdict: checks.Verdict{Passed: true, Cost: history.Cost{RCU: 1, Requests: 1}}, Quiet: true}, "✓ Passed",
		},
		"and no replay": {Result{Verdict: failed, Program: "ddblab", Quiet: true}, failure},
		"data that the console has too is not called other data": {
			Result{Verdict: checks.Verdict{Findings: findings, Cost: history.Cost{RCU: 1}}, Quiet: true, SameData: true}, failure,
		},
		"an answer from elsewhere has no replay": {Result{Verdict: failed}, failure},
		"nor has a prediction": {
			Result{Verdict: checks.Verdict{Findings: findings}, Kind: labs.Predict, Program: "ddblab"},
			"≠ Wrong guess · the result was different\n\nUse Query.",
		},
		"the last pass of a lab gives its rule": {
			Result{Verdict: passed, Program: "ddblab", Rule: "Read by key."},
			"✓ Passed\n\nWell done.\n\n★ Lab complete. The rule to remember:\n▎ Read by key.",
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

func TestRemarks(t *testing.T) {
	pass := func(rcu float64) checks.Verdict {
		return checks.Verdict{Passed: true, Cost: history.Cost{RCU: rcu, Read: 9}, Reference: &history.Cost{RCU: 2}}
	}
	rows := judge.Finding{Check: "some-id", Rows: [][]string{{"", "day"}, {"missing", "2027-03-31"}}}
	failure := checks.Verdict{Findings: []judge.Finding{rows}, Cost: history.Cost{RCU: 0.5}}
	for _, c := range []struct {
		verdict checks.Verdict
		words   string
		shown   bool
	}{
		{pass(60), "it used 60 RCU, and the solution needs only 2", true},
		{pass(4), "solution needs only", false},
		{pass(4), "other data than the console", false},
		{failure, "other data than the console", true},
		{failure, "2027-03-31", true},
		{failure, "some-id", false},
	} {
		got := ansi.Strip(strings.Join(Result{Verdict: c.verdict}.Draw(theme.Default(), 200), "\n"))
		if strings.Contains(got, c.words) != c.shown {
			t.Errorf("%q should be shown: %v\n%s", c.words, c.shown, got)
		}
	}
}

func TestNumbersFromOtherDataSayWhereTheyAreFrom(t *testing.T) {
	d := must.Value(desk.Open(desk.Config{Home: t.TempDir(), Course: must.Value(labs.Builtin())}))
	passed := checks.Verdict{Passed: true, Cost: history.Cost{RCU: 1}, Debrief: "It read 200."}
	loaded := passed
	loaded.Trace.Frames = []history.Frame{{}}
	for _, c := range []struct {
		id      string
		verdict checks.Verdict
		want    string
	}{
		{"query-vs-scan/first-scan", passed, consoleFigures},
		{"query-vs-scan/scan-cost", passed, ""},
		{"query-vs-scan/first-function", passed, ""},
		{"sharded-status/spread-writes", loaded, loadLeftOut},
	} {
		result := Of(d, must.Value(labs.OpenExercise("", c.id)), c.verdict, "")
		drawn := strings.Join(result.Draw(theme.Default(), 76), "\n")
		for _, remark := range []string{consoleFigures, loadLeftOut} {
			if strings.Contains(ansi.Strip(drawn), remark) != (remark == c.want) {
				t.Errorf("%s:\n%s", c.id, drawn)
			}
		}
	}
}
