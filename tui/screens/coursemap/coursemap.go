// Package coursemap is the screen that lists the labs with the learner's
// progress. It locks nothing.
package coursemap

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"ddblab/internal/app/learner/progress"
	"ddblab/labs"
	"ddblab/tui/views/theme"
	"ddblab/tui/widgets/keys"
	"ddblab/tui/widgets/menu"
	"ddblab/tui/widgets/screen"
)

// Screen is the course map.
type Screen struct {
	th     *theme.Theme
	course *labs.Course
	status func(id string) progress.Exercise

	footer  func(width, rows int) []string
	actions []menu.Item

	path          int // 0 for every lab, or 1 + a place in course.Paths
	lab           *labs.Lab
	exercise      int
	inExercises   bool // the arrows move among the lab's exercises
	width, height int
}

// New returns the map with an exercise selected.
func New(th *theme.Theme, course *labs.Course, status func(id string) progress.Exercise, current *labs.Exercise) *Screen {
	return &Screen{th: th, course: course, status: status, lab: current.Lab, exercise: slices.Index(current.Lab.Exercises, current)}
}

func (s *Screen) passed(ex *labs.Exercise) bool { return s.status(ex.ID).Passed }

// Footer puts at most so many rows under the labs, and adds the keys that they offer.
func (s *Screen) Footer(lines func(width, rows int) []string, actions ...menu.Item) {
	s.footer, s.actions = lines, actions
}

// Init has nothing to start.
func (s *Screen) Init() tea.Cmd { return nil }

// Close has nothing to stop.
func (s *Screen) Close() {}

// Resize sets the screen's size.
func (s *Screen) Resize(width, height int) { s.width, s.height = width, height }

// Help lists the map's keys.
func (s *Screen) Help() []keys.Key {
	help := []keys.Key{keys.Up.As("lab"), keys.Right.As("exercises"), keys.Enter.As("open")}
	if s.inExercises {
		help = []keys.Key{keys.Up.As("exercise"), {Label: "←", Does: "labs"}, keys.Enter.As("open")}
	}
	if len(s.course.Paths) > 0 {
		help = append(help, keys.Tab.As("path"))
	}
	for _, action := range s.actions {
		help = append(help, action.Key)
	}
	return append(help, keys.Quit)
}

// Update handles a key.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	press, ok := msg.(tea.KeyPressMsg)
	if !ok {
		return nil
	}
	for _, action := range s.actions {
		if action.Key.Is(press) {
			return action.Do()
		}
	}
	switch {
	case keys.Up.Is(press):
		s.move(-1)
	case keys.Down.Is(press):
		s.move(1)
	case keys.PageUp.Is(press), keys.Home.Is(press):
		s.move(-s.height)
	case keys.PageDown.Is(press), keys.End.Is(press):
		s.move(s.height)
	case keys.Right.Is(press):
		s.inExercises = true
	case keys.Left.Is(press), keys.Menu.Is(press):
		s.inExercises = false
	case keys.Tab.Is(press):
		s.turnPath(1)
	case keys.BackPane.Is(press):
		s.turnPath(len(s.course.Paths))
	case keys.Enter.Is(press):
		return screen.Send(screen.OpenExercise{ID: s.lab.Exercises[s.exercise].ID})
	case keys.Quit.Is(press), keys.Interrupt.Is(press):
		return tea.Quit
	}
	return nil
}

// labs lists the labs of the chosen path, in its order.
func (s *Screen) labs() []*labs.Lab {
	if s.path == 0 || len(s.course.Paths[s.path-1].Labs) == 0 {
		return s.course.Labs
	}
	var list []*labs.Lab
	for _, id := range s.course.Paths[s.path-1].Labs {
		list = append(list, s.course.Lab(id))
	}
	return list
}

func (s *Screen) move(by int) {
	if s.inExercises {
		s.exercise = max(0, min(s.exercise+by, len(s.lab.Exercises)-1))
		return
	}
	list := s.labs()
	s.selectLab(list[max(0, min(slices.Index(list, s.lab)+by, len(list)-1))])
}

func (s *Screen) turnPath(by int) {
	s.path, s.inExercises = (s.path+by)%(len(s.course.Paths)+1), false
	if list := s.labs(); !slices.Contains(list, s.lab) {
		s.selectLab(list[0])
	}
}

// selectLab also selects its first exercise that is still to pass.
func (s *Screen) selectLab(lab *labs.Lab) {
	s.lab = lab
	s.exercise = max(0, slices.IndexFunc(lab.Exercises, func(e *labs.Exercise) bool { return !s.passed(e) }))
}

func (s *Screen) count(list ...*labs.Lab) (passed, total int) {
	for _, lab := range list {
		for _, exercise := range lab.Exercises {
			if total++; s.passed(exercise) {
				passed++
			}
		}
	}
	return passed, total
}
