package lab

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"ddblab/checks/lesson"
	"ddblab/internal/app/learner/desk"
	"ddblab/internal/base/text"
	"ddblab/labs"
	"ddblab/tui/views/draw"
	"ddblab/tui/views/markdown"
	"ddblab/tui/views/rules"
	"ddblab/tui/views/syntax"
	"ddblab/tui/widgets/keys"
	"ddblab/tui/widgets/screen"
	"ddblab/tui/widgets/terminal"
)

const readingWidth = 88 // longer lines are hard to follow

// reading is the text of an exercise, and the help given with it so far.
type reading struct {
	task      string
	ask       lesson.Ask
	commands  []string
	fetched   int // how many of the commands were put in the console
	hints     []string
	allHints  int
	solution  labs.Files
	reasoning string
	rules     string // once they have been asked for

	taskAt, rulesAt, hintAt, solutionAt int // the lines where the last heading, the rules, the last hint and the solution start
}

func readLesson(d *desk.Desk, ex *labs.Exercise) (l reading, err error) {
	if l.task, err = d.Task(ex); err != nil {
		return l, err
	}
	l.commands = markdown.Commands(l.task)
	if ex.Kind == labs.Predict {
		if l.ask, err = d.Question(ex); err != nil {
			return l, err
		}
	}
	if d.Status(ex.ID).Hints > 0 {
		l.hints, l.allHints, err = d.Hints(ex)
	}
	return l, err
}

func (s *Screen) drawLesson(width int) []string {
	l, width := &s.lesson, min(width, readingWidth)
	lines := markdown.Lines(l.task, width, s.th)
	if l.taskAt = len(lines); strings.Contains(l.task, "\n## ") {
		l.taskAt = len(markdown.Lines(l.task[:strings.LastIndex(l.task, "\n## ")], width, s.th)) + 1
	}
	section := func(title string) int {
		lines = append(lines, "", s.th.Warn.Bold(true).Render(title)+" "+s.th.Line.Render(draw.Repeat("─", width-len(title)-1)))
		return len(lines) - 1
	}
	if l.rules != "" {
		l.rulesAt = section(rules.Title)
		lines = append(lines, markdown.Lines(l.rules, width, s.th)...)
	} else if rules.Concern(s.ex) {
		pointer := s.th.Muted.Render("To read the rules for every answer, " + toRules + ".")
		lines = slices.Concat(lines, []string{""}, draw.Wrap(pointer, width))
	}
	for i, hint := range l.hints {
		l.hintAt = section(fmt.Sprintf("Hint %d of %d", i+1, l.allHints))
		lines = append(lines, markdown.Lines(hint, width, s.th)...)
	}
	if l.solution == nil {
		return lines
	}
	l.solutionAt = section("Solution")
	for _, name := range l.solution.Names() {
		lines = slices.Concat(lines, []string{s.th.Muted.Render(text.Safe(name))},
			markdown.Code(syntax.Named(name), l.solution[name], width, s.th), []string{""})
	}
	return append(lines, markdown.Lines(l.reasoning, width, s.th)...)
}

// scrollLesson goes to a line whose number is known once the lesson is drawn.
func (s *Screen) scrollLesson(line *int) {
	s.arrange()
	s.lessonText.Redraw()
	s.lessonText.Len()
	s.lessonText.ScrollTo(*line)
}

// toRules says how to open the rules from any pane.
var toRules = "press " + keys.Menu.Label + ", then " + keys.Rules.Label

func (s *Screen) showRules() tea.Cmd {
	page, err := rules.Page(s.ex)
	if err != nil {
		return screen.Report(err)
	}
	s.lesson.rules, s.focus = page, lessonPane
	s.scrollLesson(&s.lesson.rulesAt)
	return nil
}

func (s *Screen) hint() tea.Cmd {
	return s.background(func() func() tea.Cmd {
		_, err := s.desk.NextHint(s.ex)
		hints, all, _ := s.desk.Hints(s.ex) // fails only where NextHint has
		return func() tea.Cmd {
			if err != nil {
				return screen.Report(err)
			}
			exhausted := len(hints) == len(s.lesson.hints)
			s.lesson.hints, s.lesson.allHints = hints, all
			s.focus = lessonPane
			if s.scrollLesson(&s.lesson.hintAt); exhausted {
				return screen.Say("That was the last hint. " + keys.Solution.Label + " shows the solution.")
			}
			return nil
		}
	})
}

func (s *Screen) showSolution() tea.Cmd {
	return s.background(func() func() tea.Cmd {
		files, reasoning, err := s.desk.Solution(s.ex)
		return func() tea.Cmd {
			if files != nil {
				s.lesson.solution, s.lesson.reasoning = files, reasoning
				s.focus = lessonPane
				s.scrollLesson(&s.lesson.solutionAt)
			}
			return screen.Report(err)
		}
	})
}

// commands are those of the lesson, then those of the debrief. A prediction's
// are kept back until it is made, since running them would give it away.
func (s *Screen) commands() []string {
	if s.ex.Kind == labs.Predict && s.desk.Status(s.ex.ID).Attempts == 0 {
		return nil
	}
	return slices.Concat(s.lesson.commands, s.grading.commands)
}

func (s *Screen) fetchCommand() tea.Cmd {
	commands := s.commands()
	switch {
	case len(commands) > 0:
		s.bench.Terminal.Type(commands[s.lesson.fetched%len(commands)])
		s.lesson.fetched++
		return s.focusOn(consolePane)
	case len(s.lesson.commands) > 0:
		const advice = "Make your prediction first. After that you can run the lesson's commands yourself."
		return tea.Batch(s.focusOn(answerPane), screen.Say(advice))
	}
	return screen.Say("This lesson shows no command.")
}

func (s *Screen) greet() {
	const greeting = "Type or paste aws dynamodb commands. They run on this lab's data and never reach an AWS account. Type help for more."
	s.bench.Terminal.Print(terminal.Remark, greeting)
}
