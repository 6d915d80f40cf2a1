//go:build unix

package tui_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	. "ddblab/internal/test/tuitest"
)

var update = flag.Bool("update", false, "rewrite the golden screens")

// onShelf is a learner of the small pack in testdata, whose words do not change with the course's.
func onShelf(t *testing.T) learner {
	l := newLearner(t)
	l.flags = []string{"--pack", "pack"}
	return l
}

// expectScreen waits for the screen to be that of a golden file.
func expectScreen(t *testing.T, term *Terminal, name string) {
	t.Helper()
	file := filepath.Join("testdata", "screens", name+".txt")
	trimmed := func(screen string) string {
		var out strings.Builder
		for line := range strings.SplitSeq(strings.TrimRight(screen, "\n"), "\n") {
			out.WriteString(strings.TrimRight(line, " ") + "\n")
		}
		return out.String()
	}
	if *update {
		time.Sleep(time.Second) // the tables load behind a screen that stands still
		term.Settle()
		if err := os.WriteFile(file, []byte(trimmed(term.Screen())), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	term.Until("match "+file+" (-update rewrites it)", func(screen string) bool { return trimmed(screen) == string(want) })
}

func TestTheScreensOfACommand(t *testing.T) {
	term := onShelf(t).open("books/find")
	term.Wait("Your task")
	term.Type(Down) // takes the welcome away
	expectScreen(t, term, "lesson")
	term.Type(Enter)
	expectScreen(t, term, "starter")
	term.Type("Books", Tab, "Verne", Enter)
	term.Wait("1863")
	expectScreen(t, term, "console")
	term.Type(Ctrl('d'))
	expectScreen(t, term, "data")
	term.Type(Ctrl('d'), Ctrl('s'))
	term.Wait("Result ✗")
	expectScreen(t, term, "failed")
	term.Type(Enter)
	expectScreen(t, term, "second-try")
	term.Type(Left, Left, Left, Left, strings.Repeat("\x7f", len("Verne")), "Austen", Ctrl('s'))
	term.Wait("Result ✓")
	expectScreen(t, term, "passed")
	term.Type(Enter) // over the stretch exercise
	term.Wait("3/4 Count the reads")
	term.Type(Enter)
	expectScreen(t, term, "prediction")
}

func TestTheScreensOfCode(t *testing.T) {
	term := onShelf(t).open("books/title")
	term.Wait("Your task")
	term.Type(Enter)
	expectScreen(t, term, "editor")
	term.Type(Esc)
	expectScreen(t, term, "menu")
	term.Type(Ctrl('c'), Ctrl('g'), Ctrl('r'))
	term.Wait("Result ✓")
}

func TestTheLastPassOfALabLeadsToItsRecapWithoutTheStretch(t *testing.T) {
	term := onShelf(t).open("")
	term.Wait("Your task")
	term.Type(Enter, "Books", Tab, "Austen", Ctrl('s'))
	term.Wait("enter next")
	term.Type(Enter)
	term.Wait("3/4 Count the reads")
	term.Type("3", Enter)
	term.Wait("enter next")
	term.Type(Enter)
	term.Wait("4/4 Look up a year")
	term.Type(Enter, Ctrl('g'), Ctrl('r'))
	term.Wait("enter see what you learned")
	term.Type(Enter)
	term.Wait("Lab finished")
}
