package playground

import (
	"strings"
	"testing"

	"ddblab/checks"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/test/must"
	"ddblab/internal/test/testrig"
	"ddblab/labs"
)

func TestMain(m *testing.M) { testrig.MainOrWorker(m, checks.WorkerCommand, checks.Work) }

func TestABenchSurvivesAnAnswerThatCannotLoadIt(t *testing.T) {
	exercise := must.Value(labs.OpenExercise("", "sparse-index/packing-list"))
	answer := must.Value(exercise.Reference())
	bench, err := Explore(t.Context(), checks.Grader{}, exercise, answer, clock.Running(clock.Epoch))
	if err != nil || bench.Engine.Tables()[0].Items < must.Value(exercise.Spec()).World.Sizes.Explore {
		t.Fatalf("the reference did not load: %v", err)
	}
	answer[labs.JavaScriptFile] = "export function saveOrder() { throw new Error('not yet') }"
	bench, err = Explore(t.Context(), checks.Grader{}, exercise, answer, clock.Running(clock.Epoch))
	if err != nil || len(bench.Notes) != 1 || !strings.Contains(bench.Notes[0], "not yet") {
		t.Errorf("got %+v, %v", bench, err)
	}
}
