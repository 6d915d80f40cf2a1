// Package prediction asks for a number or for one of several choices.
package prediction

import (
	"errors"
	"strings"

	tea "charm.land/bubbletea/v2"

	"ddblab/checks/lesson"
	"ddblab/internal/app/learner/progress"
	"ddblab/internal/base/shortanswer"
	"ddblab/internal/base/text"
	"ddblab/tui/views/draw"
	"ddblab/tui/views/markdown"
	"ddblab/tui/views/theme"
	"ddblab/tui/widgets/keys"
)

const fieldWidth = 20

// Input is a question and the learner's answer so far.
type Input struct {
	th     *theme.Theme
	ask    lesson.Ask
	choice int // -1 until one is picked, so that a stray Enter commits to nothing
	number []rune
	stray  bool // a word is being typed, so its letters pick nothing
}

// New returns an input that holds an earlier answer, if there is one.
func New(th *theme.Theme, ask lesson.Ask, earlier string) *Input {
	in := &Input{th: th, ask: ask, choice: -1}
	in.Paste(earlier)
	return in
}

// Help lists the input's keys.
func (in *Input) Help() []keys.Key {
	if in.stray {
		return []keys.Key{keys.Up.As("choose an option")}
	}
	if len(in.ask.Choices) > 0 {
		return []keys.Key{keys.Up.As("choose"), keys.Enter.As("run it and see")}
	}
	return []keys.Key{{Label: "type", Does: "a number"}, keys.Enter.As("run it and see")}
}

// Stakes says what a guess would count for, given the first one.
func Stakes(first progress.Guess) string {
	switch {
	case !first.Made():
		return "only your first guess counts"
	case first.Text == "":
		return first.Outcome.Words()
	}
	return first.Outcome.Words() + " (" + text.OneLine(first.Text) + ")"
}

// Paste takes typed or pasted text.
func (in *Input) Paste(content string) {
	content = text.OneLine(content)
	if len(in.ask.Choices) == 0 {
		if len(in.number)+len(content) < fieldWidth {
			in.number = append(in.number, []rune(content)...)
		}
	} else if picked, err := shortanswer.Letters(content, len(in.ask.Choices)); err == nil && len(picked) == 1 && !in.stray {
		in.choice = picked[0]
	} else if content != "" {
		in.choice, in.stray = -1, true
	}
}

// Press handles a key other than Enter.
func (in *Input) Press(press tea.KeyPressMsg) {
	in.stray = in.stray && press.Text != ""
	switch {
	case keys.Up.Is(press) && len(in.ask.Choices) > 0:
		in.choice = max(in.choice-1, 0)
	case keys.Down.Is(press):
		in.choice = min(in.choice+1, len(in.ask.Choices)-1)
	case keys.Backspace.Is(press):
		in.number = in.number[:max(0, len(in.number)-1)]
	case keys.CutLeft.Is(press):
		in.number = nil
	default:
		in.Paste(press.Text)
	}
}

// Is reports whether the input holds a prediction, as it is written in an answer file.
func (in *Input) Is(prediction string) bool {
	if in.choice >= 0 {
		return prediction == shortanswer.Letter(in.choice)
	}
	return len(in.number) > 0 && prediction == strings.TrimSpace(string(in.number))
}

// Answer returns the prediction as it is written in an answer file. If words were typed instead, it forgets them.
func (in *Input) Answer() (string, error) {
	switch {
	case in.choice >= 0:
		return shortanswer.Letter(in.choice), nil
	case len(in.ask.Choices) > 0:
		in.stray = false
		return "", errors.New("choose an option first, with the arrows or its letter")
	case !strings.ContainsAny(string(in.number), "0123456789"):
		in.number = nil
		return "", errors.New("type a number first; it can be a guess")
	}
	_, err := shortanswer.Number(string(in.number), in.ask.Unit)
	return string(in.number), err
}

// View draws the question. Focus is the line to keep in sight, and cursor is
// nil for a choice.
func (in *Input) View(width int) (lines []string, focus int, cursor *tea.Cursor) {
	lines = append(markdown.Lines(in.ask.Text, width, in.th), "")
	if len(in.ask.Choices) == 0 {
		entered := string(in.number)
		cursor = tea.NewCursor(2+draw.Width(entered), len(lines))
		field := in.th.Strong.Render(entered) + in.th.Line.Render(draw.Repeat("_", 12-draw.Width(entered)))
		return append(lines, in.th.Title.Render("▸ ")+field+" "+text.Safe(in.ask.Unit)), len(lines), cursor
	}
	for i, choice := range in.ask.Choices {
		marker := "  " + in.th.Key.Render(" "+shortanswer.Letter(i)+" ") + " "
		if i == in.choice {
			marker, focus = in.th.Title.Render("▸ ")+in.th.Selected.Render(" "+shortanswer.Letter(i)+" ")+" ", len(lines)
		}
		indent := draw.Width(marker)
		lines = append(lines, draw.Prefix(marker, draw.Spaces(indent), markdown.Lines(choice, width-indent, in.th))...)
	}
	return lines, focus, nil
}
