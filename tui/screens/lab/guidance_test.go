package lab

import (
	"strings"
	"testing"

	"ddblab/checks"
	"ddblab/internal/app/learner/progress"
	"ddblab/tui/widgets/prediction"
)

func TestAnOpenQuoteIsNamedUntilItIsClosed(t *testing.T) {
	s := open(t, "books/find")
	send(s, "echo 'a", enter, enter)
	expectShown(t, s, "A quote is still open", "ctrl+c")
	if first := s.Help()[0]; first.Does == "run" {
		t.Errorf("the footer begins with %+v", first)
	}
	if send(s, "'"); strings.Contains(shown(s), "still open") || s.Help()[0].Does != "run" {
		t.Error(shown(s))
	}
}

func TestAfterATryTheTasksCommandComesFirstWithItsBlanks(t *testing.T) {
	s := open(t, "books/find")
	send(s, enter, "Boks", tab, "Austen", enter, ctrl('g'))
	expectShown(t, s, "--table-name ___")
	send(s, "Books", tab, "Wrong", ctrl('s'))
	for range 4 {
		if send(s, ctrl('g')); strings.Contains(s.bench.Terminal.Typed(), "Wrong") {
			t.Fatal("the old answer came back")
		}
	}
}

func TestAQuestionIsNotTakenForTheAnswer(t *testing.T) {
	s := open(t, "books/find")
	send(s, "aws dynamodb scan", enter, "explain RCU", enter, ctrl('s'))
	if got := s.ownCommand(); got != "aws dynamodb scan" {
		t.Errorf("the answer is %q", got)
	}
}

func TestAdviceToAddCommandsComesOnlyWithAFailure(t *testing.T) {
	for _, passed := range []bool{true, false} {
		s := open(t, "books/find")
		s.focus = consolePane
		s.grade()
		s.grading.ifFailed = "Add more."
		if said := s.conclude(checks.Verdict{Passed: passed}, nil) != nil; said == passed {
			t.Errorf("passed: %v; said: %v", passed, said)
		}
	}
}

func TestEnterNeitherLeavesACheckNorRepeatsIt(t *testing.T) {
	s := open(t, "stale-index/write-then-query")
	if send(s, "c", enter, enter); s.focus != resultPane {
		t.Fatal(shown(s))
	}
	s.conclude(checks.Verdict{}, nil)
	s.focusOn(answerPane)
	if send(s, enter); s.focus != resultPane || s.grading.round != 1 {
		t.Fatal(shown(s))
	}
	s.focusOn(answerPane)
	if send(s, "a", enter); s.grading.round != 2 {
		t.Error("another guess was not run")
	}
}

func TestEscapeClosesTheRules(t *testing.T) {
	s := open(t, "query-vs-scan/first-function")
	s.focusOn(answerPane)
	s.showRules()
	expectShown(t, s, "Let errors through.")
	if send(s, escape); s.menu != nil || s.focus != answerPane {
		t.Error(shown(s))
	}
}

func TestAnOutlineIsNotCopiedIntoTheAnswer(t *testing.T) {
	for id, want := range map[string]int{"stale-index/guard-the-action": 0, "hot-keys/counter": 0, "query-vs-scan/every-page": 1} {
		if got := open(t, id).blocks(); len(got) != want {
			t.Errorf("%s offers %q", id, got)
		}
	}
}

func TestAJumpInTheNumbersIsExplained(t *testing.T) {
	expectShown(t, open(t, "stale-index/update-an-item"), "exercise 7 is optional: see the map")
	if strings.Contains(shown(open(t, "stale-index/only-if")), "optional") {
		t.Error("there is no jump before only-if")
	}
}

func TestTheFirstGuessIsNamedOnce(t *testing.T) {
	if got := prediction.Stakes(progress.Guess{Outcome: progress.GuessWrong, Text: "a"}); got != "first guess wrong (a)" {
		t.Errorf("got %q", got)
	}
}
