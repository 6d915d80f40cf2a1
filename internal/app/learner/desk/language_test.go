package desk

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ddblab/checks"
	"ddblab/internal/test/must"
	"ddblab/labs"
)

// jobGrader fails every answer, and keeps the latest job.
type jobGrader struct{ latest *checks.Job }

func (g jobGrader) Grade(_ context.Context, job checks.Job, _ func(checks.Progress)) (checks.Verdict, error) {
	*g.latest = job
	return checks.Verdict{}, nil
}

// coder is a learner at an exercise with functions.
type coder struct {
	*Desk
	t   *testing.T
	ex  *labs.Exercise
	job *checks.Job
}

func newCoder(t *testing.T, config Config) coder {
	job := &checks.Job{}
	if config.Grader = (jobGrader{job}); config.Course == nil {
		config.Course = must.Value(labs.Builtin())
	}
	all := config.Course.Exercises()
	ex := all[slices.IndexFunc(all, func(ex *labs.Exercise) bool { return ex.Kind == labs.Code })]
	return coder{must.Value(Open(config)), t, ex, job}
}

func (c coder) expectGraded(options CheckOptions, names ...string) checks.Verdict {
	c.t.Helper()
	verdict := must.Value(c.Check(c.t.Context(), c.ex, options, nil))
	if got := c.job.Answer.Names(); !slices.Equal(got, names) {
		c.t.Errorf("graded %v, want %v", got, names)
	}
	return verdict
}

func TestOnlyANewLearnerIsAskedForALanguage(t *testing.T) {
	home := t.TempDir()
	c := newCoder(t, Config{Home: home})
	c.expectGraded(CheckOptions{}, labs.JavaScriptFile)
	if !newCoder(t, Config{Home: home}).Undecided(c.ex) || c.Undecided(c.Course().Exercises()[0]) {
		t.Error("a starter is no choice, and an exercise without functions offers none")
	}
	must.Succeed(t, c.Save(c.ex, labs.PythonFile, "# mine"))
	c.expectGraded(CheckOptions{}, labs.PythonFile)
	if c = newCoder(t, Config{Home: home}); c.Undecided(c.ex) || c.Language() != labs.Python {
		t.Errorf("who wrote Python has %s", c.Language())
	}

	released := t.TempDir()
	must.Succeed(t, os.WriteFile(filepath.Join(released, "progress.json"), []byte(`{"version": 1, "data": {}}`), 0o600))
	must.Succeed(t, newCoder(t, Config{Home: released}).Visit(c.ex))
	if c = newCoder(t, Config{Home: released}); c.Undecided(c.ex) || c.Language() != labs.JavaScript {
		t.Error("a home of format version 1 must stay on JavaScript, also once it has been saved")
	}
}

func TestSwitchingLanguageLosesNothing(t *testing.T) {
	home := t.TempDir()
	c := newCoder(t, Config{Home: home})
	must.Succeed(t, c.Save(c.ex, labs.JavaScriptFile, "// mine, unlike answer.py"))
	must.Succeed(t, c.ChooseLanguage(labs.Python))

	c = newCoder(t, Config{Home: home})
	if notes := c.expectGraded(CheckOptions{}, labs.PythonFile).Notes; !strings.Contains(strings.Join(notes, ""), "not your answer.mjs") {
		t.Errorf("the notes are %q", notes)
	}
	must.Succeed(t, c.Save(c.ex, labs.PythonFile, "# mine"))
	if kept := must.Value(c.Reset(c.ex)); moduleIn(kept, labs.JavaScript) != "" || moduleIn(kept, labs.Python) == "" {
		t.Error("reset must set aside only the chosen language's file")
	}
	if task := must.Value(c.Task(c.ex)); strings.Contains(task, "{{") || strings.Contains(task, "await") {
		t.Errorf("the task is %s", task)
	}

	c = newCoder(t, Config{Home: home, Language: labs.JavaScript})
	if c.expectGraded(CheckOptions{}, labs.JavaScriptFile); !strings.HasPrefix(c.job.Answer[labs.JavaScriptFile], "// mine") {
		t.Errorf("graded %v", c.job.Answer)
	}
	if newCoder(t, Config{Home: home}).Language() != labs.Python {
		t.Error("a flag must not change the remembered choice")
	}
}

func TestAFolderIsGradedInTheLanguageThatItHas(t *testing.T) {
	c, folder := newCoder(t, Config{Home: t.TempDir(), Language: labs.JavaScript}), CheckOptions{Dir: t.TempDir()}
	must.Value(Replace(folder.Dir, labs.Files{labs.PythonFile: "import os, keys\n", "keys.py": "", "scratch.py": ""}))
	c.expectGraded(folder, labs.PythonFile, "keys.py")
	must.Value(Replace(folder.Dir, labs.Files{labs.JavaScriptFile: ""}))
	c.expectGraded(folder, labs.JavaScriptFile)
	must.Value(Replace(folder.Dir, labs.Files{labs.TypeScriptFile: ""}))
	c.expectGraded(folder, labs.TypeScriptFile)
}

func TestAPacksPythonIsTrustedOnlyOnRequest(t *testing.T) {
	dir := t.TempDir()
	must.Succeed(t, labs.NewPack(dir))
	pack := must.Value(labs.Open(dir))
	for _, test := range []struct {
		config Config
		want   bool
	}{{Config{}, true}, {Config{Course: pack}, false}, {Config{Course: pack, TrustPython: true}, true}} {
		test.config.Home, test.config.Language = t.TempDir(), labs.Python
		c := newCoder(t, test.config)
		if c.expectGraded(CheckOptions{}, labs.PythonFile); c.job.TrustPython != test.want {
			t.Errorf("with %+v, trust is %v", test.config, c.job.TrustPython)
		}
	}
}
