package editor

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"

	"ddblab/tui/views/draw"
	"ddblab/tui/views/syntax"
	"ddblab/tui/views/theme"
)

func open(content string) *Editor {
	e := New(theme.Default(), syntax.JavaScript, content)
	e.Resize(30, 5)
	return e
}

func code(c rune) tea.KeyPressMsg  { return tea.KeyPressMsg{Code: c} }
func ctrl(c rune) tea.KeyPressMsg  { return tea.KeyPressMsg{Code: c, Mod: tea.ModCtrl} }
func shift(c rune) tea.KeyPressMsg { return tea.KeyPressMsg{Code: c, Mod: tea.ModShift} }

func typeIn(e *Editor, s string) {
	for _, r := range s {
		if r == '\n' {
			e.Press(code(tea.KeyEnter))
		} else {
			e.Press(tea.KeyPressMsg{Code: r, Text: string(r)})
		}
	}
}

func expect(t *testing.T, e *Editor, want string) {
	t.Helper()
	if got := e.Text(); got != want {
		t.Errorf("the text is %q, want %q", got, want)
	}
}

func TestTypingIndentsAndPastingDoesNot(t *testing.T) {
	typed, pasted := open(""), open("")
	typeIn(typed, "if (a) {\nb();\n}")
	expect(t, typed, "if (a) {\n  b();\n}")
	if err := pasted.Paste("\ufeffif (a) {\r\tb();\r\n}"); err != nil {
		t.Fatal(err)
	}
	expect(t, pasted, "if (a) {\n\tb();\n}")
}

func TestUndoTakesBackAWordAndRedoReturnsIt(t *testing.T) {
	e := open("")
	typeIn(e, "const total")
	e.Press(ctrl('z'))
	expect(t, e, "const ")
	e.Press(ctrl('y'))
	expect(t, e, "const total")
}

func TestSelectionsAreReplacedMovedAndIndented(t *testing.T) {
	e := open("one\ntwo\n")
	e.Press(shift(tea.KeyDown))
	e.Press(ctrl('k'))
	e.Press(code(tea.KeyDown))
	e.Press(ctrl('v'))
	expect(t, e, "two\none\n")
	e.Press(ctrl('a'))
	e.Press(code(tea.KeyTab))
	expect(t, e, "  two\n  one\n")
	typeIn(e, "x")
	expect(t, e, "x")
}

func TestLongTextsAndOddCharactersAreKept(t *testing.T) {
	content := strings.Repeat("\tline \x1b[2J 注文\n", 20_000) + strings.Repeat("x", 5_000)
	e := open(content)
	if lines, _ := e.View(); strings.Contains(strings.Join(lines, ""), "\x1b[2J") {
		t.Error("an escape sequence reached the screen")
	}
	e.Press(ctrl(tea.KeyEnd))
	typeIn(e, "!")
	expect(t, e, content+"!")
	if lines, _ := e.View(); !strings.HasSuffix(ansi.Strip(lines[len(lines)-1]), "!") {
		t.Errorf("the window did not follow the cursor: %q", lines)
	}
}

func TestAHugePasteIsRefused(t *testing.T) {
	e := open("mine")
	if err := e.Paste(strings.Repeat("x", 1<<20)); err == nil || !strings.Contains(err.Error(), "1,024 KB") {
		t.Errorf("got %v", err)
	}
	expect(t, e, "mine")
}

func TestAnyKeysKeepTheCursorInSightAndCanBeUndone(t *testing.T) {
	presses := []tea.KeyPressMsg{
		code(tea.KeyUp), code(tea.KeyDown), code(tea.KeyLeft), code(tea.KeyRight), code(tea.KeyPgDown), code(tea.KeyEnd),
		shift(tea.KeyUp), shift(tea.KeyRight), code(tea.KeyEnter), code(tea.KeyTab), code(tea.KeyBackspace), code(tea.KeyDelete),
		ctrl('a'), ctrl('k'), ctrl('u'), ctrl('v'), ctrl('z'), ctrl('y'), {Text: "注"}, {Text: "}"}, {Text: "a"}, {Text: " "},
	}
	rapid.Check(t, func(t *rapid.T) {
		start := rapid.StringOfN(rapid.SampledFrom([]rune("ab {'\t\n注")), 0, 80, -1).Draw(t, "text")
		e, width := open(start), rapid.IntRange(14, 30).Draw(t, "width")
		e.Resize(width, 4)
		for _, press := range rapid.SliceOfN(rapid.SampledFrom(presses), 0, 40).Draw(t, "keys") {
			e.Press(press)
			lines, cursor := e.View()
			if cursor.X >= width || cursor.Y < 0 || cursor.Y >= len(lines) || draw.Width(lines[cursor.Y]) > width {
				t.Fatalf("the cursor is at %v in %q", cursor.Position, lines)
			}
		}
		for range 40 {
			e.Press(ctrl('z'))
		}
		if e.Text() != start {
			t.Fatalf("undoing everything gave %q", e.Text())
		}
	})
}

func TestPythonIndentsAfterAColonAndBackspaceDedents(t *testing.T) {
	e := New(theme.Default(), syntax.Python, "")
	typeIn(e, "def f():\nif a:  # why\nb = ':'\n# note:\n")
	e.Press(code(tea.KeyBackspace))
	typeIn(e, "g(\n1\n)")
	expect(t, e, "def f():\n    if a:  # why\n        b = ':'\n        # note:\n    g(\n        1\n    )")

	e.SetText("def f():\n\tif a:")
	typeIn(e, "\nb")
	expect(t, e, "def f():\n\tif a:\n\t\tb")
}

func TestOneUndoBringsBackARunOfDeletions(t *testing.T) {
	e := open("one\ntwo three\nfour")
	e.GoToLine(2)
	for range len("three") {
		e.Press(code(tea.KeyBackspace))
	}
	e.Press(code(tea.KeyDelete))
	expect(t, e, "one\ntwo four")
	e.Undo()
	expect(t, e, "one\ntwo three\nfour")
}

func TestPythonLeavesABlockByItself(t *testing.T) {
	for _, want := range []string{
		"while a:\n    if b:\n        break\n    c = 1",
		"try:\n    if a:\n        b()\nexcept E as e:\n    raise\nfinally:\n    pass\nc()",
		"if a:\n    if b:\n        return 1\n    elif c[1:]:\n        d()\n    else:\n        e()\nelse:",
		"if a:\n    return f(b,\n    c)",
		"if a:\n    returned = 1\n    passes = {'else':",
		"if a:\n    def f():\n        b()\n        else:",
		"if a:\n    b = \"\"\"\n    pass\n    else:\"\"\"",
	} {
		e := New(theme.Default(), syntax.Python, "")
		e.Resize(30, 5)
		typeIn(e, strings.ReplaceAll(want, "    ", ""))
		expect(t, e, want)
	}
}

func TestShiftTabUnindentsTheSelection(t *testing.T) {
	e := open("    a\n b\n\tc\n  d")
	e.Press(shift(tea.KeyTab))
	for range 3 {
		e.Press(shift(tea.KeyDown))
	}
	e.Press(shift(tea.KeyTab))
	expect(t, e, "  a\nb\nc\n  d")
	e.Press(shift(tea.KeyTab))
	expect(t, e, "a\nb\nc\n  d")
}

func TestHomeGoesToTheTextAndThenToTheEdge(t *testing.T) {
	e := open("  ab")
	e.GoToLine(1)
	for _, want := range []string{"  ", "", "  "} {
		if e.Press(code(tea.KeyHome)); e.Before() != want {
			t.Errorf("the cursor is after %q, want %q", e.Before(), want)
		}
	}
}
