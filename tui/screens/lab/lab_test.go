package lab

import (
	"context"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"ddblab/checks"
	"ddblab/checks/judge"
	"ddblab/checks/lesson"
	"ddblab/checks/play/history"
	"ddblab/internal/app/learner/desk"
	"ddblab/internal/test/testrig"
	"ddblab/labs"
	"ddblab/tui/views/draw"
	"ddblab/tui/views/theme"
	"ddblab/tui/widgets/keys"
)

// A pack's lessons are filled in by a child process, which in a test is the test's own program.
func TestMain(m *testing.M) { testrig.MainOrWorker(m, checks.WorkerCommand, checks.Work) }

// open returns a screen whose lesson and answer have loaded.
func open(t *testing.T, id string) *Screen {
	t.Helper()
	s := unopened(t, id)
	s.Update(s.Init()())
	s.View() // gives the panes their sizes
	return s
}

func unopened(t *testing.T, id string) *Screen { return unopenedIn(t, id, labs.JavaScript) }

func unopenedIn(t *testing.T, id string, language labs.Language) *Screen {
	t.Helper()
	pack := ""
	if strings.HasPrefix(id, "books/") {
		pack = "../../testdata/pack"
	}
	course, err := labs.Open(pack)
	if err != nil {
		t.Fatal(err)
	}
	ex, err := course.Find(id)
	if err != nil {
		t.Fatal(err)
	}
	d, err := desk.Open(desk.Config{Home: t.TempDir(), Course: course, Language: language})
	if err != nil {
		t.Fatal(err)
	}
	s := New(context.Background(), theme.Default(), d, ex, nil, "ddblab")
	t.Cleanup(s.Close)
	s.Resize(80, 22)
	return s
}

func TestKeysPressedWhileTheExerciseOpensAreNotLost(t *testing.T) {
	s := unopened(t, "books/title")
	s.Update(tea.KeyPressMsg{Code: tea.KeyTab, Mod: tea.ModShift})
	s.Update(tea.PasteMsg{Content: " early"})
	s.Update(tea.KeyPressMsg{Code: 'r', Mod: tea.ModCtrl})
	s.Update(s.Init()())
	if saved := s.files.Saved()["answer.mjs"]; !strings.Contains(saved, "key. early") || !s.grading.begun {
		t.Errorf("checking: %v; the answer is %q", s.grading.begun, saved)
	}
}

func TestEveryPaneFillsAnySizeAndKeepsAWayOut(t *testing.T) {
	long := judge.Finding{Check: "cheap", Message: strings.Repeat("You read too much. ", 30)}
	failed := checks.Verdict{Findings: []judge.Finding{long}, Cost: history.Cost{Read: 9}}
	for _, id := range []string{"query-vs-scan/first-scan", "stale-index/write-then-query", "query-vs-scan/new-key-path"} {
		s := open(t, id)
		for _, graded := range []bool{false, true} {
			if graded {
				s.grade() // its commands are not run; the verdict is handed in
				s.conclude(failed, nil)
			}
			for _, size := range [][2]int{{40, 10}, {59, 13}, {80, 22}, {120, 10}, {121, 22}, {250, 70}} {
				s.Resize(size[0], size[1])
				for _, p := range s.panes() {
					s.focusOn(p)
					expectFit(t, s)
					s.listKeys()
					expectFit(t, s)
					s.menu = nil
					for _, opening := range [][]any{{ctrl('d')}, {escape, "x", enter}, {escape, "x", enter, enter}} {
						send(s, opening...)
						expectFit(t, s)
						send(s, escape)
					}
				}
			}
		}
	}
}

func expectFit(t *testing.T, s *Screen) {
	t.Helper()
	view := s.View()
	fits := len(view.Lines) == s.height && (view.Cursor == nil || view.Cursor.X < s.width && view.Cursor.Y < s.height)
	for _, line := range view.Lines {
		fits = fits && draw.Width(line) == s.width
	}
	text, help := ansi.Strip(strings.Join(view.Lines, "\n")), keys.Line(s.th, s.width, s.Help()...)
	if !fits || !strings.Contains(text, "┏") || !strings.Contains(help, "esc") && !strings.Contains(help, "close") {
		t.Fatalf("%s, pane %d at %dx%d:\n%s\n%s", s.ex.ID, s.focus, s.width, s.height, text, help)
	}
}

func TestAPredictionMustBeMadeBeforeAnythingRuns(t *testing.T) {
	s := open(t, "stale-index/write-then-query")
	s.focusOn(answerPane)
	if s.Update(tea.KeyPressMsg{Code: tea.KeyEnter}); s.grading.begun {
		t.Fatal("a bare Enter started the run")
	}
	s.Update(tea.KeyPressMsg{Code: 'c', Text: "c"})
	s.Update(tea.KeyPressMsg{Code: tea.KeyEnter})
	if saved := lesson.Predicted(s.files.Saved()); !s.grading.begun || saved != "c" {
		t.Errorf("the prediction was saved as %q", saved)
	}
}

func TestEnterGoesToTheLineOfAnError(t *testing.T) {
	s := open(t, "books/title")
	s.submit()
	s.conclude(checks.Verdict{Findings: []judge.Finding{{Check: labs.CheckRuns, Message: "answer.mjs:4: SyntaxError"}}}, nil)
	s.Update(tea.KeyPressMsg{Code: tea.KeyEnter})
	if above := strings.Count(s.files.Editor().Before(), "\n"); s.focus != answerPane || above != 3 {
		t.Errorf("the cursor is in pane %d, on line %d", s.focus, above+1)
	}
}

func TestASaveFromElsewhereDoesNotSpendTheFirstGuess(t *testing.T) {
	s := open(t, "stale-index/write-then-query")
	if err := s.desk.Predict(s.ex, "c"); err != nil {
		t.Fatal(err)
	}
	s.takeOutsideSave()
	if picked, _ := s.prediction.Answer(); picked != "c" || s.grading.begun {
		t.Errorf("the choice is %q; checking: %v", picked, s.grading.begun)
	}
}
