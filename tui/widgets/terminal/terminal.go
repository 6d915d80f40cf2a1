// Package terminal is the console's face: a prompt with history and
// completion under a scrollback. Running commands is its owner's job.
package terminal

import (
	"io"
	"strings"

	tea "charm.land/bubbletea/v2"

	"ddblab/internal/base/text"
	"ddblab/tui/views/draw"
	"ddblab/tui/views/theme"
	"ddblab/tui/widgets/editor"
	"ddblab/tui/widgets/keys"
	"ddblab/tui/widgets/pager"
)

// Language is what the prompt has to know about the commands typed at it.
type Language struct {
	// Incomplete reports whether Enter should continue the script.
	Incomplete func(script string) bool
	// Complete returns what could replace before[start:].
	Complete func(before string) (candidates []string, start int)
}

// Terminal is a prompt under a scrollback.
type Terminal struct {
	th       *theme.Theme
	language Language
	input    *editor.Editor
	output   scrollback
	back     *pager.Pager // set while the user looks back through the scrollback

	history    []string
	recalled   int    // the history entry at the prompt; len(history) for none
	draft      string // what was being typed before that
	candidates []string

	width, height int
}

// New returns an empty terminal. History is oldest first.
func New(th *theme.Theme, language Language, history []string) *Terminal {
	return &Terminal{th: th, language: language, input: editor.NewPrompt(th), history: history, recalled: len(history)}
}

// Writer prints lines of one kind. Like Print, it is safe for concurrent use.
func (t *Terminal) Writer(kind Kind) io.Writer { return stream{&t.output, kind} }

// Print adds one entry to the scrollback.
func (t *Terminal) Print(kind Kind, text string) { t.output.print(kind, text) }

// Echo shows a command as it starts.
func (t *Terminal) Echo(script string) { t.output.print(command, script) }

// Typed returns what is at the prompt.
func (t *Terminal) Typed() string { return t.input.Text() }

// Type replaces what is at the prompt.
func (t *Terminal) Type(script string) {
	t.input.SetText(script)
	t.back, t.candidates = nil, nil
}

// Paste inserts text at the prompt. It runs only when Enter is pressed.
func (t *Terminal) Paste(content string) error {
	t.back, t.candidates = nil, nil
	return t.input.Paste(strings.TrimRight(content, "\r\n"))
}

// Press handles a key, and returns a script when Enter completes one.
func (t *Terminal) Press(press tea.KeyPressMsg) (script string) {
	if keys.PageUp.Is(press) || keys.PageDown.Is(press) {
		t.scroll(press)
		return ""
	}
	t.back, t.candidates = nil, nil
	switch {
	case keys.Enter.Is(press):
		return t.enter()
	case keys.Tab.Is(press):
		t.complete()
	case keys.Clear.Is(press):
		t.output.clear()
	// An entry that was recalled and not yet entered is passed over whole.
	case keys.Up.Is(press) && (t.input.OnFirstRow() || t.browsing()):
		t.recall(t.recalled - 1)
	case keys.Down.Is(press) && t.input.OnLastRow():
		t.recall(t.recalled + 1)
	default:
		t.input.Press(press)
	}
	return ""
}

func (t *Terminal) browsing() bool {
	return t.recalled < len(t.history) && t.input.Before() == t.history[t.recalled]
}

func (t *Terminal) enter() string {
	script := t.input.Text()
	if t.language.Incomplete(script) {
		t.input.Insert("\n")
		return ""
	}
	t.input.SetText("")
	if script = strings.TrimSpace(script); script != "" && (len(t.history) == 0 || t.history[len(t.history)-1] != script) {
		t.history = append(t.history, script)
	}
	t.recalled = len(t.history)
	return script
}

func (t *Terminal) recall(entry int) {
	if entry < 0 || entry > len(t.history) {
		return
	}
	if t.recalled == len(t.history) {
		t.draft = t.input.Text()
	}
	if t.recalled = entry; entry == len(t.history) {
		t.input.SetText(t.draft)
	} else {
		t.input.SetText(t.history[entry])
	}
}

func (t *Terminal) complete() {
	before := t.input.Before()
	candidates, start := t.language.Complete(before)
	if len(candidates) == 0 {
		return
	}
	common := candidates[0]
	for _, candidate := range candidates {
		for !strings.HasPrefix(candidate, common) {
			common = common[:len(common)-1]
		}
	}
	if len(candidates) == 1 {
		common += " "
	} else {
		t.candidates = candidates
	}
	if len(common) >= len(before[start:]) {
		t.input.Complete(before[start:], common)
	}
}

func (t *Terminal) scroll(press tea.KeyPressMsg) {
	if t.back == nil {
		t.back = pager.New(func(width int) []string { return t.output.draw(t.th, width, -1) })
		t.back.Resize(t.width, t.height-1)
		t.back.ScrollTo(t.back.Len())
	}
	if t.back.Press(press); t.back.AtEnd() {
		t.back = nil
	}
}

// Resize sets the terminal's size.
func (t *Terminal) Resize(width, height int) {
	t.width, t.height = width, height
	t.input.Resize(width, height)
}

// Width is the number of cells in a line.
func (t *Terminal) Width() int { return t.width }

// Redraw drops what was drawn, for a new theme.
func (t *Terminal) Redraw() {
	t.output.forget()
	t.back = nil
}

// View returns the terminal's lines and the cursor's place among them.
func (t *Terminal) View() ([]string, *tea.Cursor) {
	if t.back != nil {
		if t.back.Resize(t.width, t.height-1); t.output.takeChanged() {
			t.back.Redraw()
		}
		lines := draw.Block(t.back.View(), t.width, t.height-1)
		return append(lines, t.th.Warn.Render("↓ "+text.Plural(t.back.Below(), "more line")+"; pgdn or any key returns")), nil
	}
	var offered []string
	if t.candidates != nil {
		offered = draw.Styled(t.th.Muted, text.Safe(strings.Join(t.candidates, "  ")), t.width)
		if most := max(1, t.height/2); len(offered) > most {
			offered = append(offered[:most-1], t.th.Muted.Render("… type more to narrow these down"))
		}
	}
	t.input.Resize(t.width, t.height-len(offered))
	prompt, cursor := t.input.View()
	room := max(0, t.height-len(prompt)-len(offered))
	lines := t.output.draw(t.th, t.width, room)
	lines = lines[max(0, len(lines)-room):]
	cursor.Y += len(lines)
	return append(append(lines, prompt...), offered...), cursor
}
