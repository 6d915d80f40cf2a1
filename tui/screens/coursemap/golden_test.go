package coursemap

import (
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/exp/golden"

	"ddblab/internal/app/learner/desk"
	"ddblab/internal/app/learner/progress"
	"ddblab/internal/test/must"
	"ddblab/labs"
	"ddblab/tui/views/draw"
	"ddblab/tui/views/theme"
	"ddblab/tui/widgets/keys"
	"ddblab/tui/widgets/screen"
)

// afterReading is the desk of a learner on the short path who has finished its second lab, without the stretch exercise.
func afterReading(t *testing.T) *desk.Desk {
	home := t.TempDir()
	store := must.Value(progress.Open(home+"/packs/small", time.Now, nil))
	must.Succeed(t, store.Guess("reading/cost", 1, "", labs.Files{labs.PredictionFile: "4"}, true))
	for _, id := range []string{"basics/look", "reading/scan", "reading/query"} {
		must.Succeed(t, store.Pass(id, 1, "", nil))
	}
	d := must.Value(desk.Open(desk.Config{Home: home, Course: must.Value(labs.Open("testdata/pack"))}))
	must.Succeed(t, d.ChoosePath("short"))
	return d
}

func mapOf(d *desk.Desk) *Screen {
	return New(theme.Default(), d.Course(), d.Status, d.Next(d.Current())).Follow(d.Path(), d.ChoosePath)
}

func recapOf(d *desk.Desk) *Recap {
	return NewRecap(theme.Default(), must.Value(d.Recap(d.Course().Lab("reading"))), true)
}

func TestGolden(t *testing.T) {
	d := afterReading(t)
	finished := mapOf(d)
	press(finished, tea.KeyUp)
	for name, s := range map[string]screen.Screen{"map": mapOf(d), "map-finished": finished, "recap": recapOf(d)} {
		t.Run(name, func(t *testing.T) {
			s.Resize(80, 22)
			view := s.View()
			lines := append([]string{draw.Spread(view.Title, view.Status, 80)}, view.Lines...)
			golden.RequireEqual(t, ansi.Strip(strings.Join(append(lines, keys.Line(theme.Default(), 79, s.Help()...), ""), "\n")))
		})
	}
}

func TestTheMapRemembersThePathAndOpensARecap(t *testing.T) {
	d := afterReading(t)
	s := mapOf(d)
	if press(s, 'r') != nil || press(s, tea.KeyUp, 'r')() != (screen.OpenRecap{Lab: "reading"}) {
		t.Error("only a finished lab has a recap")
	}
	press(s, tea.KeyTab)
	if opened := press(mapOf(d), tea.KeyEnter)(); opened != (screen.OpenExercise{ID: "copies/make"}) {
		t.Errorf("after turning to the whole course, it opened %v", opened)
	}
}

func TestNoLetterLeavesTheRecap(t *testing.T) {
	r := recapOf(afterReading(t))
	r.Resize(80, 22)
	for letter := ' '; letter <= '~'; letter++ {
		if r.Update(tea.KeyPressMsg{Code: letter, Text: string(letter)}) != nil {
			t.Errorf("%q does something", letter)
		}
	}
	for _, want := range []tea.Msg{
		screen.OpenExercise{ID: "lag/miss"}, screen.OpenDrill{}, screen.OpenExercise{ID: "reading/pages"},
		screen.OpenMap{}, screen.OpenMap{},
	} {
		if got := r.Update(tea.KeyPressMsg{Code: tea.KeyEnter})(); got != want {
			t.Errorf("Enter gives %#v, want %#v", got, want)
		}
		r.Update(tea.KeyPressMsg{Code: tea.KeyDown})
	}
}

func TestTheRecapFillsAnySizeExactly(t *testing.T) {
	r := recapOf(afterReading(t))
	for width := 40; width < 200; width += 13 {
		for height := 10; height < 50; height += 9 {
			r.Resize(width, height)
			if lines := r.View().Lines; len(lines) != height || draw.Width(lines[height-1]) != width {
				t.Fatalf("at %dx%d:\n%s", width, height, strings.Join(lines, "\n"))
			}
		}
	}
}
