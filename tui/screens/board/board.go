// Package board is the instructor's screen: who needs help, on what, and how
// far everyone has come.
package board

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"ddblab/internal/app/workshop/class"
	"ddblab/internal/base/text"
	"ddblab/labs"
	"ddblab/tui/views/theme"
	"ddblab/tui/widgets/keys"
	"ddblab/tui/widgets/menu"
	"ddblab/tui/widgets/pager"
	"ddblab/tui/widgets/screen"
)

const refreshEvery = 2 * time.Second

// Class is what the board reads and acts on. *class.Board is the real one.
type Class interface {
	Refresh(context.Context) (class.Room, error)
	Point(ctx context.Context, lab string, now time.Time) error
	LowerHand(context.Context, class.Seat, class.Hand) error
	Answer(context.Context, class.Seat) (class.Answer, error)
}

// Config is what a board is made from.
type Config struct {
	Class     Class
	Code      class.Code
	Course    *labs.Course
	Now       func() time.Time
	HideNames bool
}

// person is a learner who is present, as of the last refresh.
type person struct {
	class.Learner
	number int // in the order of joining, for when names are hidden
	mood   class.Mood
	since  time.Time
}

// Screen is the board.
type Screen struct {
	Config
	ctx    context.Context
	cancel context.CancelFunc
	th     *theme.Theme

	room      class.Room
	people    []person // in the order shown
	mistakes  []class.Mistake
	refreshed time.Time // when a refresh last succeeded
	trouble   error
	failures  int

	chosen    class.Seat // zero while the selection stays on the first row
	lab       int
	labChosen bool // until then, the lab in view follows the class
	byName    bool
	labOnly   bool
	detail    *pager.Pager
	menu      *menu.Menu

	width, height int
}

// done is what to do on the event loop once some background work has ended.
type done func() tea.Cmd

// New returns a board that has read nothing yet.
func New(ctx context.Context, th *theme.Theme, config Config) *Screen {
	s := &Screen{Config: config, th: th}
	s.ctx, s.cancel = context.WithCancel(ctx)
	return s
}

// Init starts refreshing.
func (s *Screen) Init() tea.Cmd { return s.refresh }

func (s *Screen) refresh() tea.Msg {
	room, err := s.Class.Refresh(s.ctx)
	return done(func() tea.Cmd {
		pause := refreshEvery
		if s.room, s.trouble = room, err; err == nil {
			s.refreshed, s.failures = s.Now(), 0
		} else {
			pause = max(pause, class.Backoff(s.failures))
			s.failures++
		}
		s.arrange()
		return tea.Tick(pause, func(time.Time) tea.Msg { return s.refresh() })
	})
}

// arrange works out what every frame needs from the room.
func (s *Screen) arrange() {
	now := s.Now()
	s.people, s.mistakes = s.people[:0], class.Mistakes(s.room.Learners, now)
	for i, l := range s.room.Learners {
		if mood, since := l.Mood(now); !l.Left {
			s.people = append(s.people, person{l, i + 1, mood, since})
		}
	}
	slices.SortStableFunc(s.people, func(a, b person) int {
		switch {
		case !s.byName && (a.mood != b.mood || a.mood <= class.Failing):
			return byNeed(a, b)
		case s.HideNames: // the alphabet would give them away
			return a.number - b.number
		}
		return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
	if !s.labChosen {
		crowds := s.crowds()
		if s.lab = slices.Index(s.Course.Labs, s.Course.Lab(s.room.Class.Lab)); s.lab < 0 {
			s.lab = slices.Index(crowds, slices.Max(crowds))
		}
	}
}

func byNeed(a, b person) int { return cmp.Or(cmp.Compare(a.mood, b.mood), a.since.Compare(b.since)) }

// crowds counts who is at each lab.
func (s *Screen) crowds() []int {
	crowds := make([]int, len(s.Course.Labs))
	for i, lab := range s.Course.Labs {
		for _, p := range s.people {
			if p.mood != class.Away && p.isAt(lab) {
				crowds[i]++
			}
		}
	}
	return crowds
}

func (p person) isAt(lab *labs.Lab) bool {
	id, _, _ := strings.Cut(p.Current, "/")
	return id == lab.ID
}

func (s *Screen) name(p person) string {
	if s.HideNames {
		return fmt.Sprintf("Learner %d", p.number)
	}
	return p.Name
}

// selected is the row of the chosen learner, who is followed as the order changes.
func (s *Screen) selected() int {
	return max(0, slices.IndexFunc(s.people, func(p person) bool { return p.Seat == s.chosen }))
}

// Close stops refreshing.
func (s *Screen) Close() { s.cancel() }

// Resize sets the screen's size.
func (s *Screen) Resize(width, height int) {
	if s.width, s.height = width, height; s.detail != nil {
		s.detail.Redraw()
	}
}

// Update handles a key or the end of some background work.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case done:
		return msg()
	case tea.KeyPressMsg:
		return s.press(msg)
	}
	return nil
}

func (s *Screen) press(press tea.KeyPressMsg) tea.Cmd {
	switch {
	case s.menu != nil:
		if action := s.menu.Press(press); action != nil {
			s.menu = nil
			return action()
		}
	case keys.Quit.Is(press), keys.Interrupt.Is(press):
		return tea.Quit
	case keys.Conceal.Is(press):
		s.HideNames = !s.HideNames
		s.arrange()
	case keys.Lower.Is(press):
		return s.lowerHand()
	case s.detail != nil:
		if !s.detail.Press(press) && (keys.Menu.Is(press) || keys.Enter.Is(press)) {
			s.detail = nil
		}
	case keys.Enter.Is(press) && !s.labOnly:
		return s.openDetail()
	case keys.Tab.Is(press):
		s.labOnly = !s.labOnly
	case keys.Order.Is(press):
		s.byName = !s.byName
		s.arrange()
	case keys.Point.Is(press):
		s.askToPoint()
	case keys.Left.Is(press):
		s.lab, s.labChosen = max(s.lab-1, 0), true
	case keys.Right.Is(press):
		s.lab, s.labChosen = min(s.lab+1, len(s.Course.Labs)-1), true
	case keys.Home.Is(press), keys.Menu.Is(press):
		s.chosen, s.labChosen = class.Seat{}, false
		s.arrange()
	default:
		page := max(1, s.height/2)
		for key, by := range map[keys.Key]int{keys.Up: -1, keys.Down: 1, keys.PageUp: -page, keys.PageDown: page, keys.End: len(s.people)} {
			if key.Is(press) && len(s.people) > 0 {
				s.chosen = s.people[max(0, min(s.selected()+by, len(s.people)-1))].Seat
			}
		}
	}
	return nil
}

// act does work in the background, and says how it went.
func (s *Screen) act(success string, work func() error) tea.Cmd {
	return func() tea.Msg {
		if err := work(); err != nil {
			return screen.Notice{Text: err.Error(), Problem: true}
		}
		return screen.Notice{Text: success}
	}
}

func (s *Screen) askToPoint() {
	lab := s.Course.Labs[s.lab]
	id, question, success := lab.ID, "Point every learner to “%s”?", "The class is pointed at "+lab.ID+"."
	if id == s.room.Class.Lab {
		id, question, success = "", "Stop pointing learners to “%s”?", "The class is pointed at no lab."
	}
	s.menu = menu.Confirm("Point", fmt.Sprintf(question, text.OneLine(lab.Title)), func() tea.Cmd {
		return s.act(success, func() error { return s.Class.Point(s.ctx, id, s.Now()) })
	})
}

func (s *Screen) lowerHand() tea.Cmd {
	if len(s.people) == 0 || !s.people[s.selected()].Hand.Up() {
		return screen.Say("Choose a learner whose hand is up first.")
	}
	p := s.people[s.selected()]
	if s.detail == nil {
		s.chosen = class.Seat{} // on to the next hand
	}
	return s.act("Lowered the hand of "+s.name(p)+".", func() error { return s.Class.LowerHand(s.ctx, p.Seat, p.Hand) })
}

// Help lists the keys that matter now.
func (s *Screen) Help() []keys.Key {
	names := keys.Conceal.As("names")
	switch {
	case s.menu != nil:
		return s.menu.Help()
	case s.detail != nil:
		return []keys.Key{keys.Up.As("scroll"), keys.Lower, names, keys.Menu.As("back")}
	case s.labOnly:
		return []keys.Key{keys.Left.As("lab"), keys.Point, keys.Tab.As("learners"), names, keys.Quit}
	}
	actions := []keys.Key{keys.Enter.As("answer"), keys.Left.As("lab"), keys.Point.As("point"), keys.Lower.As("lower")}
	return append(actions, names, keys.Tab.As("totals"), keys.Order, keys.Quit)
}
