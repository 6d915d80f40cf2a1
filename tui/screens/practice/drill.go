package practice

import (
	"context"
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"ddblab/internal/app/drill"
	"ddblab/internal/app/drill/bank"
	"ddblab/internal/app/drill/quiz"
	"ddblab/internal/app/learner/desk"
	"ddblab/tui/views/draw"
	"ddblab/tui/views/theme"
	"ddblab/tui/widgets/keys"
	"ddblab/tui/widgets/screen"
)

// DrillScreen puts questions one after another. Behind them lies mastery by topic.
type DrillScreen struct {
	frame
	drill     *drill.Drill
	standings []drill.Standing
	sheet     *sheet
	overview  bool
}

// NewDrill returns the screen of a run of questions.
func NewDrill(ctx context.Context, th *theme.Theme, d *desk.Desk, run *drill.Drill) *DrillScreen {
	s := &DrillScreen{frame: frame{ctx: ctx, th: th, desk: d}, drill: run}
	s.showOverview()
	return s
}

// Init reads what is due.
func (s *DrillScreen) Init() tea.Cmd { return s.count() }

// Close has nothing to stop.
func (s *DrillScreen) Close() {}

func (s *DrillScreen) count() tea.Cmd {
	var err error
	s.standings, err = s.drill.Standings()
	s.pager.Redraw()
	return screen.Report(err)
}

func (s *DrillScreen) showOverview() {
	s.overview = true
	s.show(func(width int) []string {
		plan := "Nothing is due. New questions come most from your weakest topics."
		if drill.TotalDue(s.standings) > 0 {
			plan = "What is due comes first, then new questions from your weakest topics."
		}
		if s.drill.Narrowed {
			plan = "These questions are only about the labs that you have finished. " + plan
		}
		gap, disclaimer := []string{""}, draw.Styled(s.th.Muted, drill.Disclaimer, width)
		scores := append(Mastery(s.th, s.standings, width), draw.Styled(s.th.Muted, HowMasteryGrows, width)...)
		return slices.Concat(draw.Wrap(plan, width), gap, scores, gap, disclaimer)
	})
}

// Update handles a key or a paste.
func (s *DrillScreen) Update(msg tea.Msg) tea.Cmd {
	press, pressed := msg.(tea.KeyPressMsg)
	_, pasted := msg.(tea.PasteMsg)
	answering := !s.overview && !s.sheet.marked
	switch {
	case pasted && answering:
		s.sheet.enter(msg)
	case !pressed:
	case keys.Interrupt.Is(press), keys.Quit.Is(press) && !answering:
		return tea.Quit
	case s.overview:
		return s.pressInOverview(press)
	case keys.Menu.Is(press):
		s.showOverview()
		return s.count()
	case keys.Enter.Is(press) && answering:
		response, err := s.sheet.answer()
		if err != nil {
			return screen.Report(err)
		}
		return s.mark(response)
	case keys.Enter.Is(press):
		return s.next()
	case !answering:
		return s.sheet.study(press)
	case keys.GiveUp.Is(press):
		return s.mark(quiz.Response{})
	default:
		s.sheet.enter(msg)
	}
	return nil
}

func (s *DrillScreen) pressInOverview(press tea.KeyPressMsg) tea.Cmd {
	switch {
	case keys.Enter.Is(press) && s.sheet != nil && !s.sheet.marked:
		s.overview = false
		s.show(s.sheet.render)
	case keys.Enter.Is(press):
		return s.next()
	case keys.Exam.Is(press):
		return screen.Send(screen.OpenExam{})
	case keys.Map.Is(press), keys.Menu.Is(press):
		return screen.Send(screen.OpenMap{})
	default:
		s.pager.Press(press)
	}
	return nil
}

func (s *DrillScreen) next() tea.Cmd {
	q, err := s.drill.Next()
	if err != nil {
		return screen.Report(err)
	}
	s.sheet, s.overview = s.open(q, quiz.Response{}, true), false
	return nil
}

func (s *DrillScreen) mark(r quiz.Response) tea.Cmd {
	s.sheet.mark(r)
	s.reveal(s.sheet.verdictAt, s.pager.Len())
	return tea.Batch(screen.Report(s.drill.Answer(s.sheet.q, r)), s.count())
}

// Help lists the keys that matter now.
func (s *DrillScreen) Help() []keys.Key {
	switch {
	case s.overview:
		return []keys.Key{keys.Enter.As("drill"), keys.Exam, keys.Map, keys.Quit}
	case s.sheet.marked:
		return slices.Concat([]keys.Key{keys.Enter.As("next")}, s.sheet.studyHelp(), []keys.Key{keys.Menu.As("mastery")})
	}
	return append(s.sheet.entryHelp(), keys.Enter.As("answer"), keys.GiveUp, keys.Menu.As("mastery"))
}

// View draws the question or the overview.
func (s *DrillScreen) View() screen.View {
	view := screen.View{Title: s.th.Strong.Render("Drill")}
	if s.drill.Answered > 0 {
		view.Status = fmt.Sprintf("%d of %d right · ", s.drill.Right, s.drill.Answered)
	}
	view.Status += Due(s.th, drill.TotalDue(s.standings))
	if s.overview {
		view.Lines = s.box("Mastery by topic", "")
		return view
	}
	view.Lines = s.box(bank.TopicByID(s.sheet.q.Topic).Title, "")
	view.Cursor = s.sheet.typingAt()
	return view
}
