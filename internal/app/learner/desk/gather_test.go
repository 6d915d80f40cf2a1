package desk

import (
	"strings"
	"testing"

	"ddblab/internal/test/must"
	"ddblab/labs"
)

func TestStepsOfTheQueueJoinOnlyAnAnswerThatMayHaveThem(t *testing.T) {
	course := must.Value(labs.Builtin())
	d := must.Value(Open(Config{Home: t.TempDir(), Course: course, Grader: wordGrader{}, NewSeed: func() int64 { return 1 }}))
	earlier := []Entry{{Script: "lab step", MovesQueue: true}, {Script: "echo right", Sent: true}}
	for id, want := range map[string]bool{"stale-index/step-the-queue": true, "stale-index/read-it-back": false} {
		ex := must.Value(labs.OpenExercise("", id))
		script := d.Gather(t.Context(), ex, earlier, "echo last")
		if !strings.Contains(script, "echo right") || strings.Contains(script, "lab step") != want {
			t.Errorf("%s: got %q", id, script)
		}
		if failing := d.Gather(t.Context(), ex, earlier[:1], "echo last"); strings.Contains(failing, "lab step") != want {
			t.Errorf("%s: an answer that fails became %q", id, failing)
		}
	}
}

func TestEarlierTriesDoNotJoinACommandThatFails(t *testing.T) {
	course := must.Value(labs.Builtin())
	d := must.Value(Open(Config{Home: t.TempDir(), Course: course, Grader: wordGrader{}, NewSeed: func() int64 { return 1 }}))
	ex := must.Value(labs.OpenExercise("", "query-vs-scan/one-month"))
	if script := d.Gather(t.Context(), ex, []Entry{{Script: "a try", Sent: true}}, "broken"); script != "broken" {
		t.Errorf("got %q", script)
	}
}
