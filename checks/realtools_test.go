//go:build external

package checks

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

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
			if answer[labs.ScriptFile]+answer[labs.ModuleFile] == "" {
				t.Skip("the answer is data, with nothing to run")
			}
			for _, finding := range withRealTools(t, exercise, answer) {
				t.Errorf("%s: %s", finding.Check, finding.Message)
			}
		})
	}
}

// TestWrongAnswersFailWithRealTools shows that neither way of running passes whatever it is given.
func TestWrongAnswersFailWithRealTools(t *testing.T) {
	course, err := labs.Builtin()
	must.Succeed(t, err)
	for _, kind := range []labs.Kind{labs.Command, labs.Code} {
		all := course.Lab("query-vs-scan").Exercises
		if kind == labs.Code {
			all = course.Lab("stale-index").Exercises
		}
		exercise := all[slices.IndexFunc(all, func(e *labs.Exercise) bool { return e.Kind == kind })]
		trials, err := Trials(exercise, labs.ExploreSeed)
		must.Succeed(t, err)
		trial := trials[slices.IndexFunc(trials, func(trial Trial) bool { return trial.Check != "" })]
		t.Run(exercise.ID, func(t *testing.T) {
			t.Parallel()
			findings := withRealTools(t, exercise, trial.Answer)
			if !slices.ContainsFunc(findings, func(f Finding) bool { return f.Check == trial.Check }) {
				t.Errorf("%s must fail %s, and got %v", trial.Name, trial.Check, findings)
			}
		})
	}
}

func withRealTools(t *testing.T, exercise *labs.Exercise, answer labs.Files) (findings []Finding) {
	g, err := newGrading(t.Context(), exercise, answer)
	must.Succeed(t, err)
	if exercise.Kind == labs.Command {
		_, err := exec.LookPath("aws")
		must.Succeed(t, err)
		spec := *g.spec
		spec.World.Backfill, g.spec = min(spec.World.Backfill, bashBackfill), &spec
		g.outside = Program{Line: "bash " + labs.ScriptFile, Dir: t.TempDir()}
		writeFiles(t, g.outside.Dir, answer)
	} else {
		n := startNode(t, answer)
		g.startElsewhere = n.start
		defer func() {
			if len(n.calls) == 0 {
				t.Error("no scenario called the module under Node")
			}
		}()
	}
	start, err := g.build(g.datasets(labs.ExploreSeed)[1])
	must.Succeed(t, err)
	findings = start.findings
	for _, scenario := range g.spec.Scenarios {
		scenario.Schedules, scenario.Steps = nodeSchedules, scaledDown(scenario.Steps)
		_, failing, err := g.explore(start, scenario)
		must.Succeed(t, err)
		for _, failed := range failing {
			for _, finding := range failed.findings {
				// A load's checks are about its full size, so a short one has only to run without an error.
				if !scenario.Has(hasLoad) || finding.Check == labs.CheckRuns {
					findings = append(findings, finding)
				}
			}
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
