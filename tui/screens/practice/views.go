// Package practice has the screens of drills and exams, and the drawings that
// their plain-text forms share with them.
package practice

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"ddblab/internal/app/drill"
	"ddblab/internal/app/drill/generate"
	"ddblab/internal/app/drill/quiz"
	"ddblab/internal/base/shortanswer"
	"ddblab/internal/base/text"
	"ddblab/labs"
	"ddblab/tui/views/draw"
	"ddblab/tui/views/markdown"
	"ddblab/tui/views/theme"
)

// Options draws a question's options, with those picked marked. Starts holds
// the first line of each, and then the number of lines.
func Options(th *theme.Theme, q quiz.Question, picked []int, pointer, width int) (lines []string, starts []int) {
	for i, option := range q.Options {
		arrow, label := "  ", th.Key.Render(" "+shortanswer.Letter(i)+" ")
		if i == pointer {
			arrow = th.Title.Render("▸ ")
		}
		if slices.Contains(picked, i) {
			label = th.Selected.Render("[" + shortanswer.Letter(i) + "]")
		}
		marker := arrow + label + " "
		indent := draw.Width(marker)
		starts = append(starts, len(lines))
		lines = append(lines, draw.Prefix(marker, draw.Spaces(indent), markdown.Lines(option.Text, width-indent, th))...)
	}
	return lines, append(starts, len(lines))
}

// Feedback draws the verdict on a response, and its explanation.
func Feedback(th *theme.Theme, q quiz.Question, r quiz.Response, width int) []string {
	style := th.Bad
	if q.Right(r) {
		style = th.Good
	}
	verdict := draw.Styled(style.Bold(true), text.Safe(q.Verdict(r)), width)
	return slices.Concat(verdict, []string{""}, markdown.Lines(q.Feedback(r), width, th))
}

// Run plays a question's case on the engine, and returns what happened in Markdown.
func Run(ctx context.Context, q quiz.Question) (string, error) {
	run, err := generate.Play(ctx, q)
	return "## On the engine\n\n" + run.Transcript, err
}

// HowMasteryGrows explains a low score beside a finished lab.
const HowMasteryGrows = "Labs give a topic only a start. Right answers in drills raise it further."

// Mastery draws a row for each topic.
func Mastery(th *theme.Theme, standings []drill.Standing, width int) (lines []string) {
	for _, s := range standings {
		level, next := "", th.Muted.Render("not begun")
		if s.Begun {
			level, next = fmt.Sprintf("%d%%", s.Percent()), th.Muted.Render("in "+wait(s.Wait))
		} else if s.Mastery > 0 {
			level, next = fmt.Sprintf("%d%%", s.Percent()), th.Muted.Render("from labs")
		}
		if s.Due > 0 {
			next = th.Warn.Render(fmt.Sprintf("%d due", s.Due))
		}
		name := draw.Fit(s.Topic.ID, 12)
		if width >= 70 {
			name += th.Muted.Render(draw.Fit(s.Topic.Title, 28))
		}
		lines = append(lines, name+draw.Bar(th, th.Good, s.Mastery, 1, min(10, width/6))+draw.Right(level, 5)+"  "+next)
	}
	return lines
}

func wait(d time.Duration) string {
	switch {
	case d < time.Hour:
		return text.Plural(int(d.Minutes())+1, "minute")
	case d < 48*time.Hour:
		return text.Plural(int(d.Hours()+0.5), "hour")
	}
	return text.Plural(int(d.Hours()/24+0.5), "day")
}

// Due says how many drills are waiting.
func Due(th *theme.Theme, drills int) string {
	if drills == 0 {
		return th.Muted.Render("no drills due")
	}
	return th.Warn.Render(text.Plural(drills, "drill") + " due")
}

// Strip draws what is due with every topic's mastery or, in few rows, with one topic's.
func Strip(th *theme.Theme, standings []drill.Standing, width, rows int) []string {
	due := Due(th, drill.TotalDue(standings))
	column, half := (width-draw.BoxWidth)/2, (len(standings)+1)/2
	if rows >= half+draw.BoxHeight && column >= 56 {
		lines := Mastery(th, standings, column)
		lines = draw.Beside(draw.Block(lines[:half], column, half), lines[half:])
		return draw.Box{Title: th.Strong.Render("Mastery by topic"), Corner: due}.Draw(th, lines, width, half+draw.BoxHeight)
	}
	return []string{draw.Fit("  "+th.Strong.Render("Practice:")+" "+due+notable(th, standings), width)}
}

// notable names the weakest of the topics that drills have asked about, or else the best topic.
// Labs alone cannot show a weakness: a low score there means only that more labs are to come.
func notable(th *theme.Theme, standings []drill.Standing) string {
	byMastery := func(a, b drill.Standing) int { return cmp.Compare(a.Mastery, b.Mastery) }
	name := func(label string, s drill.Standing) string {
		return th.Muted.Render(" · "+label+" topic: ") + fmt.Sprintf("%s, %d%%", s.Topic.Title, s.Percent())
	}
	asked := slices.DeleteFunc(slices.Clone(standings), func(s drill.Standing) bool { return !s.Asked })
	best := slices.MaxFunc(standings, byMastery)
	if len(asked) > 0 {
		if weakest := slices.MinFunc(asked, byMastery); weakest.Percent() < max(best.Percent(), 1) {
			return name("weakest", weakest)
		}
	}
	if best.Percent() == 0 {
		return ""
	}
	return name("best", best)
}

// Rules says in Markdown what an exam is, or where it was left.
func Rules(s *drill.Sitting) string {
	opening := fmt.Sprintf("**%s in %s.**", text.Plural(len(s.Items), "question"), text.Plural(s.Minutes, "minute"))
	if s.Resumed() {
		answered := len(s.Numbers((*drill.ExamItem).Answered))
		opening = fmt.Sprintf("**Your exam is as you left it:** %d of %d answered, %s left.", answered, len(s.Items), s.Clock())
	}
	const rules = `- Nothing is marked until the end. Flag a question to return to it.
- A question with several answers needs them all.
- Answers are saved as you go, and the clock stops while you are away.`
	return opening + "\n\n" + rules + "\n\n" + drill.Disclaimer
}

// Outstanding says in Markdown which questions are open or flagged.
func Outstanding(e *drill.Exam) string {
	list := func(match func(*drill.ExamItem) bool) string {
		if numbers := e.Numbers(match); len(numbers) > 0 {
			return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", ", ")
		}
		return "none"
	}
	return fmt.Sprintf("**Not answered:** %s.\n\n**Flagged:** %s.",
		list(func(item *drill.ExamItem) bool { return !item.Answered() }), list(func(item *drill.ExamItem) bool { return item.Flagged }))
}

// Score draws a finished exam's marks by topic, and the labs to do next.
func Score(th *theme.Theme, e *drill.Exam, course *labs.Course, width int) []string {
	right := len(e.Numbers((*drill.ExamItem).Right))
	headline := fmt.Sprintf("%d of %d right (%d%%).", right, len(e.Items), 100*right/len(e.Items))
	if e.Left() == 0 {
		headline = "Time is up. " + headline
	}
	lines := append(draw.Styled(th.Strong, headline, width), "")
	for _, s := range e.Scores() {
		bar := draw.Bar(th, th.Good, float64(s.Right), float64(s.Asked), min(20, width/4))
		lines = append(lines, draw.Fit(text.Safe(s.Topic.Title), min(28, width/2))+bar+fmt.Sprintf(" %d/%d", s.Right, s.Asked))
	}
	if next := e.LabsNext(); len(next) > 0 {
		lines = append(lines, "", th.Strong.Render("Labs to do next"))
		for i, id := range next {
			row := th.Key.Render(fmt.Sprint(i+1)) + " "
			if lab := course.Lab(id); lab != nil {
				row += text.Safe(lab.Title) + "  "
			}
			row += th.Muted.Render(text.Safe(id))
			lines = append(lines, draw.Clip(row, width))
		}
	}
	return lines
}
