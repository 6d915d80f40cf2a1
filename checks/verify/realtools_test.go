//go:build external

package verify

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"ddblab/checks/judge"
	"ddblab/checks/play"
	"ddblab/checks/play/schedule"
	"ddblab/internal/runtime/program"
	"ddblab/internal/test/must"
	"ddblab/labs"
)

const (
	nowhere = "http://127.0.0.1:9"
	// bashBackfill bounds an index's build, which a script has to wait for in real time.
	bashBackfill = 3 * time.Second
	// What Node is given is scaled down, because the real SDK is far slower than the embedded one.
	nodeSchedules = 4
	nodeLoadCalls = 150 // in each phase of a load
)

// TestReferencesPassWithRealTools runs each command answer under bash with the AWS CLI, and each
// module under Node with the SDK, on the small dataset, and applies the exercise's own checks.
func TestReferencesPassWithRealTools(t *testing.T) {
	course, err := labs.Builtin()
	must.Succeed(t, err)
	for _, exercise := range course.Exercises() {
		if exercise.Kind == labs.Predict {
			continue
		}
		t.Run(exercise.ID, func(t *testing.T) {
			t.Parallel()
			answer, err := exercise.Reference()
			must.Succeed(t, err)
			if answer[labs.ScriptFile]+answer[labs.JavaScriptFile] == "" {
				t.Skip("the answer is data, with nothing to run")
			}
			if strings.HasPrefix(answer[labs.ScriptFile], "SELECT ") {
				t.Skip("only the console runs a bare statement")
			}
			if must.Value(exercise.Spec()).MovesQueue() {
				t.Skip("bash has no lab command")
			}
			for _, finding := range withRealTools(t, exercise, answer) {
				t.Errorf("%s: %s", finding.Check, finding.Message)
			}
		})
	}
}

// TestWrongAnswersFailWithRealTools shows that neither way of running passes whatever it is given.
func TestWrongAnswersFailWithRealTools(t *testing.T) {
	wrong := map[string]string{"query-vs-scan/first-scan": "wrong/whole-table", "stale-index/create-then-confirm": "wrong/eventual-get"}
	for id, name := range wrong {
		exercise := must.Value(labs.OpenExercise("", id))
		trials, err := Trials(exercise, labs.ExploreSeed)
		must.Succeed(t, err)
		trial := trials[slices.IndexFunc(trials, func(trial Trial) bool { return trial.Name == name })]
		t.Run(exercise.ID, func(t *testing.T) {
			t.Parallel()
			findings := withRealTools(t, exercise, trial.Answer)
			if !slices.ContainsFunc(findings, func(f judge.Finding) bool { return f.Check == trial.Check }) {
				t.Errorf("%s must fail %s, and got %v", trial.Name, trial.Check, findings)
			}
		})
	}
}

func withRealTools(t *testing.T, exercise *labs.Exercise, answer labs.Files) (findings []judge.Finding) {
	stage := must.Value(play.NewStage(t.Context(), exercise, answer, play.Unwatched()))
	if exercise.Kind == labs.Command {
		must.Value(exec.LookPath("aws"))
		spec := *stage.Spec
		spec.World.Backfill, stage.Spec = min(spec.World.Backfill, bashBackfill), &spec
		stage.Program = program.Command{Line: "bash " + labs.ScriptFile, Dir: t.TempDir(), Show: func(string) {}}
		writeFiles(t, stage.Program.Dir, answer)
	} else {
		n := startNode(t, answer)
		stage.Modules[""] = n
		defer func() {
			if len(n.calls) == 0 {
				t.Error("no scenario called the module under Node")
			}
		}()
	}
	world := must.Value(stage.Build(t.Context(), play.Dataset{Seed: labs.ExploreSeed, Size: stage.Spec.World.Sizes.Small}))
	for _, writer := range world.Unloaded {
		findings = append(findings, judge.Stopped(writer.Stop))
	}
	for _, scenario := range stage.Spec.Scenarios {
		if stage.Skips(scenario) {
			continue
		}
		scenario.Steps = scaledDown(scenario.Steps)
		try := func(order *schedule.Schedule) (bool, error) {
			h := must.Value(stage.Play(t.Context(), world, scenario, play.Options{Schedule: order}))
			outcome, err := judge.Judge{Oracle: stage.Oracle, Facts: stage.Facts}.Run(t.Context(), h)
			for _, finding := range outcome.Findings {
				// A load's checks are about its full size, so a short one has only to run without an error.
				if !scenario.HasLoad() || finding.Check == labs.CheckRuns {
					findings = append(findings, finding)
				}
			}
			return len(outcome.Findings) > 0, err
		}
		if first := new(schedule.Schedule); !must.Value(try(first)) {
			must.Succeed(t, schedule.Search(first, nodeSchedules, rand.New(rand.NewPCG(1, 1)), try))
		}
	}
	return findings
}

// scaledDown copies steps, with each phase of a load cut short.
func scaledDown(steps []labs.Step) []labs.Step {
	steps = slices.Clone(steps)
	for i := range steps {
		step := &steps[i]
		step.Together, step.Load = scaledDown(step.Together), slices.Clone(step.Load)
		for j, phase := range step.Load {
			step.Load[j].For = min(phase.For, nodeLoadCalls*time.Second/time.Duration(phase.Rate))
		}
	}
	return steps
}

func writeFiles(t *testing.T, dir string, files labs.Files) {
	for name, content := range files {
		path := filepath.Join(dir, name)
		must.Succeed(t, os.MkdirAll(filepath.Dir(path), 0o755))
		must.Succeed(t, os.WriteFile(path, []byte(content), 0o644))
	}
}
