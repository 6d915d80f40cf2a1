package verify

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ddblab/checks"
	"ddblab/internal/test/must"
	"ddblab/internal/test/testrig"
	"ddblab/labs"
)

func TestMain(m *testing.M) { testrig.MainOrWorker(m, checks.WorkerCommand, checks.Work) }

// `ddblab verify` tests the whole course on more seeds; this keeps the core labs within reach of `go test`.
func TestTheCoreLabsVerify(t *testing.T) {
	if testing.Short() {
		t.Skip("it grades four labs")
	}
	course, err := labs.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	options := Options{Seeds: 1, FirstSeed: 1, Only: []string{"query-vs-scan", "stale-index", "sparse-index", "sharded-status"}}
	verified := 0
	err = Course(t.Context(), course, options, func(result Result) {
		verified++
		for _, problem := range result.Problems {
			t.Errorf("%s: %s", result.ID, problem)
		}
	})
	if err != nil || verified < 20 {
		t.Errorf("verified %d exercises: %v", verified, err)
	}
}

// verified copies the pack of rules, replaces some of its files' text, and verifies it.
func verified(t *testing.T, options Options, edits map[string][2]string) (dir string, result Result) {
	t.Helper()
	dir = filepath.Join(t.TempDir(), "pack")
	must.Succeed(t, os.CopyFS(dir, os.DirFS("testdata/rules")))
	for name, edit := range edits {
		path := filepath.Join(dir, "lab/all", name)
		must.Succeed(t, os.WriteFile(path, []byte(strings.Replace(string(must.Value(os.ReadFile(path))), edit[0], edit[1], 1)), 0o644))
	}
	must.Succeed(t, Course(t.Context(), must.Value(labs.Open(dir)), options, func(r Result) { result = r }))
	return dir, result
}

func TestTheRulesNeedNoLineOfYAML(t *testing.T) {
	t.Parallel()
	_, result := verified(t, Options{Seeds: 3, FirstSeed: 1, Mutants: true}, nil)
	if m := result.Mutants; result.Problems != nil || m.Excused != 1 || m.Killed != m.Made-1 || m.Made < 15 {
		t.Errorf("mutants: %+v\n%s", m, strings.Join(result.Problems, "\n"))
	}
}

func TestAnAuthorIsToldWhichRuleTheReferenceBreaks(t *testing.T) {
	t.Parallel()
	onePage := [2]string{"total += add(Items);", "return add(Items);"}
	dir, result := verified(t, Options{}, map[string][2]string{"reference/answer.mjs": onePage})
	if told := strings.Join(result.Problems, "\n"); !strings.Contains(told, "reference breaks the rule every-page") ||
		!strings.Contains(told, "`waive: {every-page: YOUR REASON}`") {
		t.Errorf("got %s", told)
	}
	// Until the author has acted, the pack's learners are not held to that rule.
	job := checks.Job{Pack: dir, ID: "lab/all", Answer: must.Value(must.Value(labs.OpenExercise(dir, "lab/all")).Reference())}
	if verdict := must.Value(checks.Grader{}.Grade(t.Context(), job, nil)); !verdict.Passed {
		t.Errorf("a learner got %+v", verdict.Findings)
	}
	// They are still held to the others.
	job.Answer["answer.mjs"] = strings.Replace(job.Answer["answer.mjs"], "let total = 0;", "if (sum[pk]) return sum[pk]; let total = 0;", 1)
	job.Answer["answer.mjs"] = strings.Replace(job.Answer["answer.mjs"], "return add(Items);", "return sum[pk] = add(Items);", 1)
	if verdict := must.Value(checks.Grader{}.Grade(t.Context(), job, nil)); !verdict.Failed(labs.RuleMemory) {
		t.Errorf("a learner who remembers got %+v", verdict.Findings)
	}
}

func TestAWaivedRuleFailsNobody(t *testing.T) {
	t.Parallel()
	_, result := verified(t, Options{}, map[string][2]string{"exercise.yaml": {"wrong:", "waive: {memory: Sums never change.}\nwrong:"}})
	if len(result.Problems) != 4 || !strings.Contains(result.Problems[0], "wrong/remembers passes") {
		t.Errorf("got %q", result.Problems)
	}
}

func TestASurvivorAndAnIdleExcuseAreProblems(t *testing.T) {
	t.Parallel()
	_, result := verified(t, Options{Mutants: true}, map[string][2]string{"exercise.yaml": {"shrink-limit", "nothing"}})
	told := strings.Join(result.Problems, "\n")
	for _, want := range []string{`passes as the mutant "page Query(Numbers) shrink-limit"`, `is named "page Query(Numbers) nothing"`} {
		if !strings.Contains(told, want) {
			t.Errorf("%s is not in %s", want, told)
		}
	}
}
