package tui

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"ddblab/labs"
	"ddblab/tui/widgets/keys"
	"ddblab/tui/widgets/menu"
	"ddblab/tui/widgets/screen"
)

// classTick has the root look at the class, which changes in the background.
type classTick struct{}

// watchClass tells of what has changed since it last looked.
func (m *root) watchClass() tea.Cmd {
	if m.options.Class == nil {
		return nil
	}
	before, now := m.class, m.options.Class.State()
	m.class = now
	switch lab := m.pointedAt(); {
	case now.Gone && !before.Gone:
		m.notice = screen.Notice{Text: "The class is over. Your work is still saved here."}
	case lab != nil && lab != m.desk.Current().Lab && !now.Class.PointedAt.Equal(before.Class.PointedAt):
		m.notice = screen.Notice{Text: "Your instructor points to “" + lab.Title + "”. To go there: Esc, " + keys.Follow.Label + ", Enter."}
	case now.Trouble != "" && before.Trouble == "":
		m.notice = screen.Notice{Text: "Carry on: your progress is kept and will be sent to the class later. For now, " + now.Trouble}
	}
	return tea.Tick(time.Second, func(time.Time) tea.Msg { return classTick{} })
}

func (m *root) inClass() bool { return m.options.Class != nil && m.options.Class.Active() }

func (m *root) pointedAt() *labs.Lab {
	if !m.inClass() {
		return nil
	}
	return m.desk.Course().Lab(m.options.Class.State().Class.Lab)
}

// classActions are a class's items in the menu of an exercise.
func (m *root) classActions(leave func(tea.Cmd) tea.Cmd) (items []menu.Item) {
	if !m.inClass() {
		return nil
	}
	up := m.options.Class.State().Hand == 0
	hand, said := keys.Hand, "Your hand is up. The instructor can read the answer that you last checked."
	if !up {
		hand, said = hand.As("lower your hand"), "Your hand is down."
	}
	items = append(items, menu.Item{Key: hand, Do: func() tea.Cmd {
		if err := m.options.Class.SetHand(up); err != nil {
			return screen.Report(err)
		}
		return screen.Say(said)
	}})
	if lab := m.pointedAt(); lab != nil {
		items = append(items, menu.Item{Key: keys.Follow, Do: func() tea.Cmd {
			return leave(screen.Send(screen.OpenExercise{ID: m.desk.FirstToDo(lab.Exercises).ID}))
		}})
	}
	return items
}

// classStatus is the header's word on the class.
func (m *root) classStatus() string {
	if !m.inClass() {
		return ""
	}
	var status string
	state := m.options.Class.State()
	if state.Hand != 0 {
		status = " " + m.th.Warn.Reverse(true).Render(" hand up ")
	}
	switch lab := m.pointedAt(); {
	case state.Trouble != "":
		return status + " " + m.th.Warn.Render("class offline")
	case status != "":
		return status
	case lab != nil && lab != m.desk.Current().Lab:
		return " " + m.th.Accent.Render("class → "+lab.ID)
	}
	return " " + m.th.Muted.Render("in class ·")
}
