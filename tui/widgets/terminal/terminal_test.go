package terminal

import (
	"fmt"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"ddblab/tui/views/theme"
)

func open(history ...string) *Terminal {
	t := New(theme.Default(), Language{
		Unfinished: func(script string) string {
			if strings.HasSuffix(script, `\`) {
				return "It goes on."
			}
			return ""
		},
		Complete: func(before string) (found []string, start int) {
			start = strings.LastIndex(before, " ") + 1
			for _, word := range []string{"describe-table", "describe-limits", "query"} {
				if strings.HasPrefix(word, before[start:]) {
					found = append(found, word)
				}
			}
			return found, start
		},
	}, history)
	t.Resize(50, 6)
	return t
}

func press(t *Terminal, code rune) string { return t.Press(tea.KeyPressMsg{Code: code}) }

func shown(t *Terminal) string {
	lines, _ := t.View()
	return ansi.Strip(strings.Join(lines, "\n"))
}

func TestEnterContinuesAnIncompleteScript(t *testing.T) {
	term := open()
	term.Type(`aws \`)
	if script := press(term, tea.KeyEnter); script != "" {
		t.Fatalf("ran %q", script)
	}
	if err := term.Paste("dynamodb\r"); err != nil {
		t.Fatal(err)
	}
	if script := press(term, tea.KeyEnter); script != "aws \\\ndynamodb" {
		t.Errorf("ran %q", script)
	}
}

func TestHistoryPassesOverLongEntriesAndKeepsTheDraft(t *testing.T) {
	term := open("first", "second \\\nline")
	term.Type("draft")
	for i, step := range []struct {
		key  rune
		want string
	}{
		{tea.KeyUp, "second \\\nline"}, {tea.KeyUp, "first"}, {tea.KeyUp, "first"},
		{tea.KeyDown, "second \\\nline"}, {tea.KeyDown, "draft"},
	} {
		if press(term, step.key); term.Typed() != step.want {
			t.Fatalf("step %d: the prompt has %q, want %q", i, term.Typed(), step.want)
		}
	}
}

func TestTabCompletesAsFarAsItIsSure(t *testing.T) {
	term := open()
	term.Type("aws d")
	if press(term, tea.KeyTab); term.Typed() != "aws describe-" || !strings.Contains(shown(term), "describe-limits") {
		t.Errorf("got\n%s", shown(term))
	}
	term.Type("aws q")
	if press(term, tea.KeyTab); term.Typed() != "aws query " {
		t.Errorf("got %q", term.Typed())
	}
}

func TestOutputIsBoundedInertAndScrolls(t *testing.T) {
	term := open()
	for i := range 2 * keptLines {
		fmt.Fprintf(term.Writer(Output), "line %d \x1b]0;title\a\n", i)
	}
	if lines, _ := term.View(); strings.Contains(strings.Join(lines, ""), "\x1b]") || len(term.output.lines) != keptLines {
		t.Errorf("%d lines are kept, ending in %q", len(term.output.lines), lines)
	}
	newest := fmt.Sprint("line ", 2*keptLines-1)
	if press(term, tea.KeyPgUp); strings.Contains(shown(term), newest) {
		t.Errorf("page up did not scroll:\n%s", shown(term))
	}
	if press(term, tea.KeyPgDown); !strings.Contains(shown(term), newest) {
		t.Errorf("page down did not return:\n%s", shown(term))
	}
}

func TestRunningAnEarlierCommandKeepsWhatWasBeingTyped(t *testing.T) {
	term := open("first")
	if err := term.Paste("draft"); err != nil {
		t.Fatal(err)
	}
	press(term, tea.KeyUp)
	if script := press(term, tea.KeyEnter); script != "first" || !strings.Contains(shown(term), "is kept") {
		t.Fatalf("ran %q:\n%s", script, shown(term))
	}
	press(term, tea.KeyUp)
	if press(term, tea.KeyUp); term.Typed() != "draft" {
		t.Errorf("the prompt has %q", term.Typed())
	}
}
