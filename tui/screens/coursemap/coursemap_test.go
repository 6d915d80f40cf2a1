package coursemap

import (
	"fmt"
	"path"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"ddblab/internal/app/learner/progress"
	"ddblab/labs"
	"ddblab/tui/views/draw"
	"ddblab/tui/views/theme"
	"ddblab/tui/widgets/screen"
)

// large has 21 labs of five exercises, the first two of each passed.
func large() *Screen {
	onCall := labs.Path{ID: "on-call", Title: "On call", Summary: "For nights.", Labs: []string{"lab-9", "lab-3"}}
	course := &labs.Course{Title: "Course", Paths: []labs.Path{onCall}}
	for i := range 21 {
		id, title := fmt.Sprint("lab-", i), fmt.Sprintf("Lab %02d", i)
		lab := &labs.Lab{ID: id, Title: title, Summary: "A summary.", Minutes: 20, Requires: []string{"lab-0"}}
		for j := range 5 {
			ex := &labs.Exercise{ID: fmt.Sprint(id, "/", j), Name: fmt.Sprint(j), Title: "Step", Lab: lab, Kind: labs.Code}
			lab.Exercises = append(lab.Exercises, ex)
		}
		course.Labs = append(course.Labs, lab)
	}
	status := func(id string) progress.Exercise {
		guesses := map[string]progress.GuessOutcome{"0": progress.GuessRight, "1": progress.GuessWrong}
		name := path.Base(id)
		return progress.Exercise{Passed: name < "2", FirstGuess: progress.Guess{Outcome: guesses[name]}}
	}
	s := New(theme.Default(), course, status, course.Labs[0].Exercises[0])
	s.Resize(80, 22)
	return s
}

func press(s *Screen, codes ...rune) (cmd tea.Cmd) {
	for _, code := range codes {
		cmd = s.Update(tea.KeyPressMsg{Code: code})
	}
	return cmd
}

func shown(s *Screen) string { return ansi.Strip(strings.Join(s.View().Lines, "\n")) }

func TestTheLastLabScrollsIntoViewAndOpensAtItsFirstOpenExercise(t *testing.T) {
	s := large()
	opened := press(s, tea.KeyEnd, tea.KeyEnter)()
	selected := strings.Contains(shown(s), "▸ ◐ Lab 20") && strings.Contains(shown(s), "Best after ◐ Lab 00")
	if opened != (screen.OpenExercise{ID: "lab-20/2"}) || !selected {
		t.Errorf("opened %v from\n%s", opened, shown(s))
	}
}

func TestAPathFiltersAndOrdersTheLabs(t *testing.T) {
	s := large()
	opened := press(s, tea.KeyTab, tea.KeyDown, tea.KeyRight, tea.KeyUp, tea.KeyEnter)()
	narrowed := strings.Contains(shown(s), "2 labs") && strings.HasSuffix(s.View().Status, " 4/10")
	if opened != (screen.OpenExercise{ID: "lab-3/1"}) || !narrowed {
		t.Errorf("opened %v from\n%s", opened, shown(s))
	}
}

func TestTheMapFillsAnySizeExactly(t *testing.T) {
	s := large()
	for width := 40; width < 200; width += 13 {
		for height := 10; height < 50; height += 9 {
			s.Resize(width, height)
			lines := s.View().Lines
			if len(lines) != height || draw.Width(lines[height-1]) != width {
				t.Fatalf("at %dx%d:\n%s", width, height, shown(s))
			}
		}
	}
}

func TestFirstGuessesAreMarkedAndCounted(t *testing.T) {
	if view := shown(large()); !strings.Contains(view, "≠ Step") || !strings.Contains(view, "First guesses right: 1 of 2") {
		t.Error(view)
	}
}
