package desk

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ddblab/checks"
	"ddblab/checks/judge"
	"ddblab/internal/base/safefile"
	"ddblab/internal/test/must"
	"ddblab/labs"
)

// wordGrader passes an answer that says "right", and cannot grade one that says "unclear".
type wordGrader struct{}

func (wordGrader) Grade(_ context.Context, job checks.Job, _ func(checks.Progress)) (checks.Verdict, error) {
	verdict := checks.Verdict{ID: job.ID, Seed: job.Seed, Passed: strings.Contains(fmt.Sprint(job.Answer), "right")}
	if strings.Contains(fmt.Sprint(job.Answer), "unclear") {
		return checks.Verdict{}, checks.ErrUnclear
	} else if strings.Contains(fmt.Sprint(job.Answer), "broken") {
		verdict.Findings = []judge.Finding{{Check: labs.CheckRuns}}
		verdict.Held = strings.Fields(job.Answer[labs.ScriptFile])
	} else if !verdict.Passed {
		verdict.Findings = []judge.Finding{{Check: "word"}}
	}
	return verdict, nil
}

type learner struct {
	*Desk
	t                     *testing.T
	guess, fetch, confirm *labs.Exercise
}

func newLearner(t *testing.T) learner {
	course, err := labs.Load(os.DirFS("testdata/pack"))
	must.Succeed(t, err)
	seed := int64(100)
	d, err := Open(Config{Home: t.TempDir(), Course: course, Grader: wordGrader{}, NewSeed: func() int64 { seed++; return seed }})
	must.Succeed(t, err)
	all := course.Exercises()
	return learner{d, t, all[0], all[1], all[2]}
}

func (l learner) try(ex *labs.Exercise, answer string, options CheckOptions) (checks.Verdict, error) {
	l.t.Helper()
	names, err := l.Start(ex)
	must.Succeed(l.t, err)
	must.Succeed(l.t, l.Save(ex, names[0], answer))
	return l.Check(l.t.Context(), ex, options, nil)
}

func TestCheckRecordsAndReportsOutcomes(t *testing.T) {
	l := newLearner(t)
	var seen []string
	l.Observe(func(o Outcome) { seen = append(seen, fmt.Sprint(o.Verdict.Seed, o.Verdict.Passed)) })
	for _, answer := range []string{"no", "right", "unclear", "right again", "no"} {
		if _, err := l.try(l.fetch, answer, CheckOptions{}); (err != nil) != (answer == "unclear") {
			t.Fatalf("%s: %v", answer, err)
		}
	}
	if want := []string{"101 false", "101 true", "104 true", "105 false"}; !slices.Equal(seen, want) {
		t.Errorf("observed %q", seen)
	}
	status := l.Status(l.fetch.ID)
	kept, err := l.PassingAnswer(l.fetch)
	must.Succeed(t, err)
	if !status.Passed || status.Attempts != 4 || status.FailedCheck != "word" || status.Pass.Seed != 104 ||
		l.ChangedSincePass(l.fetch) || kept[labs.ScriptFile] != "right again" {
		t.Errorf("status %+v, kept %q", status, kept)
	}
}

func TestSeeds(t *testing.T) {
	l := newLearner(t)
	for _, attempt := range []struct {
		ex   *labs.Exercise
		seed *int64
		want int64
	}{{l.guess, nil, labs.ExploreSeed}, {l.fetch, nil, 101}, {l.fetch, new(int64), 0}} {
		if verdict, err := l.try(attempt.ex, "7", CheckOptions{Seed: attempt.seed}); err != nil || verdict.Seed != attempt.want {
			t.Errorf("%s: seed %d (%v), want %d", attempt.ex.ID, verdict.Seed, err, attempt.want)
		}
	}
}

func TestAnotherFolderRecordsNothing(t *testing.T) {
	l, dir := newLearner(t), t.TempDir()
	_, err := Replace(dir, labs.Files{labs.ScriptFile: "right"})
	must.Succeed(t, err)
	verdict, err := l.Check(t.Context(), l.fetch, CheckOptions{Dir: dir}, nil)
	if left, _ := os.ReadDir(l.Home()); err != nil || !verdict.Passed || len(left) > 0 {
		t.Errorf("got %+v, %v; the home holds %v", verdict, err, left)
	}
}

func TestVerdictSurvivesAFailedSave(t *testing.T) {
	l := newLearner(t)
	must.Succeed(t, os.WriteFile(filepath.Join(l.courseHome(), "passes"), nil, 0o600)) // where a folder must go
	verdict, err := l.try(l.fetch, "right", CheckOptions{})
	if !verdict.Passed || !errors.Is(err, ErrNotSaved) || l.Status(l.fetch.ID).Passed {
		t.Errorf("got %+v, %v", verdict, err)
	}
}

func TestAnswerHoldsOnlyWhatItMentions(t *testing.T) {
	l := newLearner(t)
	for name, content := range map[string]string{
		"answer.sh":       "\xef\xbb\xbfaws --key file://key --item \"file://item-$n.json\"\r\n. lib/more.sh\r\n",
		"lib/more.sh":     "cat deep.json",
		"deep.json":       "{}",
		"key":             "{}",
		"item-1.json":     "{}",
		"answer.sh~":      "an editor's backup",
		"old-1/deep.json": "{}",
		"scan.json":       strings.Repeat("x", 2*labs.MaxFileBytes),
	} {
		must.Succeed(t, l.Save(l.fetch, name, content))
	}
	answer, err := l.Answer(l.fetch)
	must.Succeed(t, err)
	if want := []string{"answer.sh", "deep.json", "item-1.json", "key", "lib/more.sh"}; !slices.Equal(answer.Names(), want) {
		t.Errorf("the answer has %q", answer.Names())
	}
	if script := answer[labs.ScriptFile]; !strings.HasPrefix(script, "aws") || strings.Contains(script, "\r") {
		t.Errorf("the script is %q", script)
	}
	if _, err := l.try(l.fetch, "cat scan.json", CheckOptions{}); err == nil || !strings.Contains(err.Error(), "256 KB") {
		t.Errorf("a huge file gave %v", err)
	}
	if l.Save(l.fetch, "../escape", "") == nil {
		t.Error("saved a file outside the answer's folder")
	}
}

func TestResetKeepsEveryOldAnswer(t *testing.T) {
	l := newLearner(t)
	answers := []string{"first", "not text: \xff\x00"}
	for i, answer := range answers {
		must.Succeed(t, safefile.Write(filepath.Join(l.Dir(l.fetch), labs.ScriptFile), strings.NewReader(answer)))
		keptAs, err := l.Reset(l.fetch)
		must.Succeed(t, err)
		kept, err := os.ReadFile(filepath.Join(keptAs, labs.ScriptFile))
		if err != nil || string(kept) != answer || filepath.Base(keptAs) != fmt.Sprint("old-", i+1) {
			t.Errorf("%s holds %q (%v)", keptAs, kept, err)
		}
	}
	if keptAs, err := l.Reset(l.fetch); keptAs != "" || err != nil {
		t.Errorf("resetting the starter kept %q (%v)", keptAs, err)
	}
}

func TestFindingTheWay(t *testing.T) {
	l := newLearner(t)
	expect := func(typed, want string) {
		t.Helper()
		ex, err := l.Find(typed)
		if err == nil && ex.ID != want || err != nil && !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%q gave %v, %v; want %s", typed, ex, err, want)
		}
	}
	expect("reading", "reading/guess")
	expect(" Guess ", "reading/guess")
	expect("writing/order/", "writing/order")
	expect("order", "say which: reading/order, writing/order")
	expect("writing/odrer", "did you mean writing/order?")
	expect("wri", "did you mean writing?")
	expect("zebra", "shows them all")

	for _, step := range [][2]*labs.Exercise{{l.confirm, l.guess}, {l.guess, l.fetch}, {l.fetch, nil}} {
		_, err := l.try(step[0], "right", CheckOptions{})
		must.Succeed(t, err)
		if l.Current() != step[0] || l.Next(step[0]) != step[1] {
			t.Errorf("after %s: current %v, next %v", step[0].ID, l.Current(), l.Next(step[0]))
		}
	}
	expect("reading", "reading/order")
}

func TestExploreOutlivesAnUnreadableAnswer(t *testing.T) {
	l := newLearner(t)
	must.Succeed(t, l.Save(l.fetch, labs.ScriptFile, "\x00"))
	bench, err := l.Explore(t.Context(), l.fetch)
	must.Succeed(t, err)
	if tables := bench.Engine.Tables(); len(tables) != 1 || tables[0].Items != 40 || len(l.Notices()) != 1 {
		t.Errorf("tables %+v, notices %q", tables, l.Notices())
	}
}
