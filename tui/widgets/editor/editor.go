// Package editor edits text of any length, for answers and for the console's
// prompt. It changes only what the user changes: tabs and long lines are
// wrapped on the screen and kept as they are in the text.
//
// The textarea of Bubbles (v2.2) was passed over because it turns each tab that it is
// given into spaces, which would rewrite a learner's file. It also has no undo and no
// way to colour syntax.
package editor

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"ddblab/internal/base/text"
	"ddblab/tui/views/syntax"
	"ddblab/tui/views/theme"
	"ddblab/tui/widgets/keys"
)

// MaxPaste is the most bytes that one paste may hold.
const MaxPaste = 128 << 10

// Editor is a text, a cursor and a window on them.
type Editor struct {
	buffer
	th     *theme.Theme
	lang   syntax.Language
	prompt bool // a shell prompt in the margin instead of line numbers
	cut    []rune

	width, height int
	top           int  // the first row in the window
	goal          int  // the column that moving up and down aims for; -1 for the cursor's own
	centre        bool // the cursor has jumped, so the window is to show what lies around it
	laid          layout
}

// New returns an editor with line numbers.
func New(th *theme.Theme, lang syntax.Language, content string) *Editor {
	return &Editor{buffer: buffer{text: []rune(content)}, th: th, lang: lang, goal: -1}
}

// NewPrompt returns an empty editor that looks like a shell prompt.
func NewPrompt(th *theme.Theme) *Editor {
	return &Editor{th: th, lang: syntax.Shell, prompt: true, goal: -1}
}

// Text returns the whole text.
func (e *Editor) Text() string { return string(e.text) }

// Before returns the text to the left of the cursor.
func (e *Editor) Before() string { return string(e.text[:e.cursor]) }

// SetText replaces the text in one step that can be undone, and leaves the
// cursor at its end.
func (e *Editor) SetText(content string) { e.replace(0, len(e.text), []rune(content)) }

// Reload is SetText for a file that changed elsewhere: the cursor stays.
func (e *Editor) Reload(content string) {
	at := e.cursor
	e.SetText(content)
	e.moveTo(at, false)
}

// GoToLine puts the cursor at the end of a line, counted from 1.
func (e *Editor) GoToLine(line int) {
	e.moveTo(0, false)
	for ; line > 1; line-- {
		e.moveTo(e.lineEnd()+1, false)
	}
	e.moveTo(e.lineEnd(), false)
	e.centre = true
}

// Undo takes back the last change.
func (e *Editor) Undo() { e.reverse(&e.done, &e.undone) }

// After returns the text to the right of the cursor.
func (e *Editor) After() string { return string(e.text[e.cursor:]) }

// Insert types s in place of the selection.
func (e *Editor) Insert(s string) {
	from, to := e.selection()
	e.replace(from, to, []rune(s))
}

// Complete puts word in place of the typed characters left of the cursor.
func (e *Editor) Complete(typed, word string) {
	e.replace(e.cursor-len([]rune(typed)), e.cursor, []rune(word))
}

// Paste inserts pasted text as it is, without indenting it.
func (e *Editor) Paste(content string) error {
	if len(content) > MaxPaste {
		return fmt.Errorf("that paste is %s KB and the limit is %d KB, so nothing was pasted; copy a smaller part",
			text.Count((len(content)+1023)>>10), MaxPaste>>10)
	}
	e.takeBlank()
	// Terminals send a pasted line's end as a carriage return.
	e.Insert(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\x00", "").Replace(content))
	return nil
}

// Press applies an editing key. Other keys do nothing.
func (e *Editor) Press(press tea.KeyPressMsg) {
	if !e.move(press) {
		e.goal = -1
		e.edit(press)
	}
}

func (e *Editor) move(press tea.KeyPressMsg) bool {
	if press.Text != "" {
		return false
	}
	extend := press.Mod.Contains(tea.ModShift)
	press.Mod &^= tea.ModShift
	to, goal := e.cursor, -1
	switch {
	case keys.Left.Is(press):
		to--
	case keys.Right.Is(press):
		to++
	case keys.Up.Is(press):
		to, goal = e.rowsAway(-1)
	case keys.Down.Is(press):
		to, goal = e.rowsAway(1)
	case keys.PageUp.Is(press):
		to, goal = e.rowsAway(-e.height)
	case keys.PageDown.Is(press):
		to, goal = e.rowsAway(e.height)
	case keys.WordLeft.Is(press):
		to = e.wordLeft()
	case keys.WordRight.Is(press):
		to = e.wordRight()
	case keys.Home.Is(press) && !e.prompt && e.cursor != e.textStart():
		to = e.textStart()
	case keys.Home.Is(press), e.prompt && keys.SelectAll.Is(press): // as in a shell
		to = e.lineStart()
	case keys.LineEnd.Is(press):
		to = e.lineEnd()
	case keys.Top.Is(press):
		to = 0
	case keys.Bottom.Is(press):
		to = len(e.text)
	default:
		return false
	}
	e.moveTo(to, extend)
	e.goal = goal
	return true
}

func (e *Editor) edit(press tea.KeyPressMsg) {
	switch {
	case press.Text != "":
		e.typeText(press.Text)
	case keys.Enter.Is(press):
		e.newLine()
	case keys.Tab.Is(press):
		if from, to := e.selection(); slices.Contains(e.text[from:to], '\n') || !e.NextBlank() {
			e.indentLines()
		}
	case keys.Unindent.Is(press) && e.CanUnindent():
		e.changeLines(func(line string) string { return line[e.levelWidth(line):] })
	case keys.Backspace.Is(press):
		e.deleteTo(e.cursor - e.backspaceWidth())
	case keys.Delete.Is(press):
		e.deleteTo(e.cursor + 1)
	case keys.DeleteWord.Is(press):
		e.deleteTo(e.wordLeft())
	case keys.CutLeft.Is(press):
		e.cut = e.deleteTo(e.lineStart())
	case keys.CutRight.Is(press):
		e.cut = e.deleteTo(max(e.lineEnd(), e.cursor+1))
	case keys.PutBack.Is(press):
		e.Insert(string(e.cut))
	case keys.SelectAll.Is(press):
		e.anchor, e.cursor = 0, len(e.text)
	case keys.Undo.Is(press):
		e.Undo()
	case keys.Redo.Is(press):
		e.reverse(&e.undone, &e.done)
	}
}

// deleteTo removes and returns the selection or, without one, the text
// between the cursor and at.
func (e *Editor) deleteTo(at int) []rune {
	if e.anchor == e.cursor {
		e.moveTo(at, true)
	}
	from, to := e.selection()
	removed := slices.Clone(e.text[from:to])
	e.replace(from, to, nil)
	return removed
}
