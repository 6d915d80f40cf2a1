package desk

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"ddblab/checks"
	"ddblab/checks/judge"
	"ddblab/internal/test/must"
	"ddblab/labs"
)

// seedGrader fails an answer on the seeds that it lists, or on any if it says "all". It logs each job.
type seedGrader struct{ log *[]string }

func (g seedGrader) Grade(_ context.Context, job checks.Job, _ func(checks.Progress)) (checks.Verdict, error) {
	seed, listed := fmt.Sprint(job.Seed), strings.Fields(job.Answer[labs.ScriptFile])
	verdict := checks.Verdict{Seed: job.Seed, Passed: !slices.Contains(listed, seed) && !slices.Contains(listed, "all")}
	if !verdict.Passed {
		verdict.Findings = []judge.Finding{{Check: "seed"}}
	}
	if job.Brief {
		seed += "b"
	}
	*g.log = append(*g.log, seed)
	return verdict, nil
}

func TestASeedThatFailedIsTriedUntilItPasses(t *testing.T) {
	l, log := newLearner(t), []string{}
	l.config.Grader = seedGrader{&log}
	for _, step := range []struct {
		failsOn, gradings, note string
		passed                  bool
	}{
		{"all", "101", "", false},
		{"all", "101", "the same data on which an earlier check failed", false},
		{"101", "101", "the same data", false},
		{"102", "101 102b 102", "This failure is on fresh data", false},
		{"101", "102 101b 101", "the same data", false}, // going back to an answer finds its seed again
		{"103", "101 102b 103b 103", "fresh data", false},
		{"104", "103 101b 102b 104b 104", "fresh data", false},
		{"104", "104", "the same data", false},
		{"", "104 103b 101b 105b", "and on fresh data too", true},
		{"", "106", "", true},
	} {
		l.Desk, log = must.Value(Open(l.config)), nil // a restart
		verdict := must.Value(l.try(l.fetch, step.failsOn, CheckOptions{}))
		notes := strings.Join(verdict.Notes, " ")
		noted := strings.Contains(notes, step.note) && (notes == "") == (step.note == "")
		judged := verdict.Passed == step.passed && l.Status(l.fetch.ID).Passed == step.passed
		if strings.Join(log, " ") != step.gradings || !noted || !judged {
			t.Fatalf("%+v: graded %q, and got %+v", step, log, verdict)
		}
	}
}

func TestAnOpenDeskKnowsTheSeedThatFailedAtAnother(t *testing.T) {
	l := newLearner(t)
	l.config.Grader = seedGrader{new([]string)}
	other := must.Value(Open(l.config))
	must.Value(l.try(l.fetch, "101", CheckOptions{}))
	if verdict := must.Value(other.Check(t.Context(), l.fetch, CheckOptions{}, nil)); verdict.Passed {
		t.Errorf("passed on seed %d", verdict.Seed)
	}
}

func TestAChosenSeedRecordsNothing(t *testing.T) {
	l := newLearner(t)
	l.Observe(func(o Outcome) { t.Errorf("observed %+v", o) })
	for _, answer := range []string{"no", "right"} {
		verdict := must.Value(l.try(l.fetch, answer, CheckOptions{Seed: new(int64(5))}))
		if len(l.Progress()) > 0 || !strings.Contains(fmt.Sprint(verdict.Notes), "not recorded") {
			t.Errorf("%s: the progress is %+v, and the notes %q", answer, l.Progress(), verdict.Notes)
		}
	}
}
