package tui

import (
	"cmp"
	"errors"
	"fmt"

	tea "charm.land/bubbletea/v2"

	"ddblab/internal/app/drill"
	"ddblab/tui/screens/coursemap"
	"ddblab/tui/widgets/screen"
)

// openMap shows the learner's path, at the exercise with this id or, if that is passed, at the next one.
func (m *root) openMap(id string) tea.Cmd {
	unread := m.desk.Refresh()
	at, err := m.desk.Course().Find(id)
	if err != nil {
		at = m.desk.Current()
	}
	course := coursemap.New(m.th, m.desk.Course(), m.desk.Status, cmp.Or(m.desk.Next(at), at)).Follow(m.desk.Path(), m.desk.ChoosePath)
	return tea.Batch(screen.Report(unread), m.showPractice(course), m.open(course))
}

func (m *root) openRecap(id string) tea.Cmd {
	lab := m.desk.Course().Lab(id)
	if lab == nil {
		return screen.Report(fmt.Errorf("this course has no lab %s", id))
	}
	recap, noTerms := m.desk.Recap(lab)
	run, noDrill := m.options.Study.DrillTaught(m.desk, drill.NewSeed())
	withDrill := run != nil && run.Narrowed
	return tea.Batch(screen.Report(errors.Join(noTerms, noDrill)), m.open(coursemap.NewRecap(m.th, recap, withDrill)))
}
