package desk

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"ddblab/internal/app/learner/progress"
	"ddblab/internal/test/must"
	"ddblab/labs"
)

func TestOnlyTheFirstGuessCounts(t *testing.T) {
	right := progress.Guess{Text: "right", Outcome: progress.GuessRight}
	wrong := progress.Guess{Text: "7", Outcome: progress.GuessWrong}
	for _, c := range []struct {
		steps []string
		want  progress.Guess
	}{
		{[]string{"right", "7"}, right},
		{[]string{"7"}, wrong},
		{[]string{"7", "right"}, wrong},
		{[]string{"7", "reset", "right"}, wrong},
		{[]string{"7", "right", "damage", "right"}, wrong},
		{[]string{"7 with a seed", "right"}, wrong},
		{[]string{"unclear"}, progress.Guess{}},
		{[]string{"unclear", "right"}, right},
		{[]string{"7 elsewhere"}, progress.Guess{}},
		{[]string{"solution"}, progress.Guess{}},
		{[]string{"solution", "right"}, progress.Guess{Text: "right", Outcome: progress.GuessAfterSolution}},
		{[]string{"right", "solution", "right"}, right},
	} {
		l := newLearner(t)
		for _, step := range c.steps {
			l.take(step)
		}
		if status := l.Status(l.guess.ID); status.FirstGuess != c.want || status.Passed != c.want.Made() {
			t.Errorf("%q left %+v", c.steps, status)
		}
	}
}

func (l learner) take(step string) {
	switch step {
	case "reset":
		must.Value(l.Reset(l.guess))
	case "solution":
		_, _, err := l.Solution(l.guess)
		must.Succeed(l.t, err)
	case "damage":
		must.Succeed(l.t, os.WriteFile(filepath.Join(l.courseHome(), "progress.json"), []byte("{"), 0o600), l.Refresh())
	case "7 with a seed":
		must.Value(l.try(l.guess, "7", CheckOptions{Seed: new(int64(5))}))
	case "7 elsewhere":
		dir := l.t.TempDir()
		must.Value(Replace(dir, labs.Files{labs.PredictionFile: "7"}))
		must.Value(l.Check(l.t.Context(), l.guess, CheckOptions{Dir: dir}, nil))
	default:
		if _, err := l.try(l.guess, step, CheckOptions{}); (err != nil) != (step == "unclear") {
			l.t.Fatalf("%s: %v", step, err)
		}
	}
}

func TestObserversCanTellALaterGuess(t *testing.T) {
	l := newLearner(t)
	var repeated []bool
	l.Observe(func(o Outcome) { repeated = append(repeated, o.Repeated) })
	for _, ex := range []*labs.Exercise{l.guess, l.guess, l.fetch, l.fetch} {
		must.Value(l.try(ex, "7", CheckOptions{}))
	}
	if !slices.Equal(repeated, []bool{false, true, false, false}) {
		t.Errorf("got %v", repeated)
	}
}
