package lab

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"ddblab/internal/app/learner/desk"
	"ddblab/labs"
	"ddblab/tui/views/draw"
	"ddblab/tui/views/markdown"
	"ddblab/tui/views/syntax"
	"ddblab/tui/views/theme"
	"ddblab/tui/widgets/prediction"
)

// The inside of a pane on a terminal of 80×24.
const paneWidth, paneHeight = 80 - draw.BoxWidth, 22 - draw.BoxHeight

// The screen wraps whatever is too wide, but wrapped code is hard to read and to copy.
func TestTheCourseFitsEightyColumns(t *testing.T) {
	course, err := labs.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	d, err := desk.Open(desk.Config{Home: t.TempDir(), Course: course, Language: labs.JavaScript})
	if err != nil {
		t.Fatal(err)
	}
	for _, ex := range course.Exercises() {
		t.Run(ex.ID, func(t *testing.T) {
			t.Parallel()
			l, err := readLesson(d, ex)
			if err != nil {
				t.Fatal(err)
			}
			expectWholeWords(t, l.task)
			expectWholeCode(t, l.task)
			expectWholeWords(t, l.ask.Text+"\n\n"+strings.Join(l.ask.Choices, "\n\n"))
			if ex.Kind == labs.Predict {
				if lines, _, _ := prediction.New(theme.Default(), l.ask, "").View(paneWidth); len(lines) > paneHeight-smallestPane {
					t.Errorf("the question takes %d rows, which hides the lesson", len(lines))
				}
				return
			}
			starter, err := ex.Starter()
			if err != nil {
				t.Fatal(err)
			}
			for name, content := range starter {
				for line := range strings.SplitSeq(content, "\n") {
					if draw.Width(line) > 80 {
						t.Errorf("%s has a line over 80 columns: %s", name, line)
					}
				}
			}
		})
	}
}

// In the labs that a newcomer takes first, nothing that the work depends on is out of sight.
func TestTheFirstLabsKeepTheirTasksAndFactsInView(t *testing.T) {
	course, err := labs.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	for _, id := range []string{"first-table", "query-vs-scan", "stale-index", "sparse-index", "sharded-status"} {
		for _, ex := range course.Lab(id).Core() {
			s := open(t, ex.ID)
			s.moveTo(s.worked)
			if top, _, _ := strings.Cut(shown(s), "\n"); strings.Contains(top, "more line") || strings.Contains(top, "┏") {
				t.Errorf("%s: %s", ex.ID, top)
			}
		}
	}
}

func TestATableThatIsTheWholeAnswerOpensAtThePlaceToChange(t *testing.T) {
	course, err := labs.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	for _, ex := range course.Exercises() {
		if starter, _ := ex.Starter(); len(starter) != 1 || starter[labs.TableFile] == "" {
			continue
		}
		if open(t, ex.ID).files.Editor().OnFirstRow() {
			t.Errorf("%s opens at the top; give its starter a blank, or its exercise.yaml an openAt", ex.ID)
		}
	}
}

// expectWholeWords finds a word, in prose or in a table's cell, that is cut off or broken in two.
func expectWholeWords(t *testing.T, source string) {
	t.Helper()
	words := func(width int) []string {
		return strings.Fields(strings.ReplaceAll(ansi.Strip(strings.Join(markdown.Lines(source, width, theme.Default()), "\n")), "─", ""))
	}
	shown := words(paneWidth)
	for _, word := range words(1000) {
		if !slices.Contains(shown, word) {
			t.Errorf("%q is broken", word)
		}
	}
}

var fenced = regexp.MustCompile("(?ms)^ *```(\\w*)\n(.*?)^ *```")

// expectWholeCode allows only the breaks that a backslash makes harmless.
func expectWholeCode(t *testing.T, source string) {
	t.Helper()
	for _, block := range fenced.FindAllStringSubmatch(source, -1) {
		code, drawn := block[2], markdown.Code(syntax.Named(block[1]), block[2], paneWidth, theme.Default())
		shown := ansi.Strip(strings.Join(drawn, "\n")) + "\n"
		statements := func(s string) int { return strings.Count(s, "\n") - strings.Count(s, "\\\n") }
		if statements(shown) != statements(code) {
			t.Errorf("a code block is wrapped:\n%s", shown)
		}
	}
}
