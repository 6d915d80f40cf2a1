package editor

import (
	"slices"
	"strings"

	"ddblab/tui/views/syntax"
)

// Blank is what a starter has where the learner is to type.
const Blank = "___"

// todo marks the place to change in a starter that has no blank.
const todo = "TODO"

// blanks lists where each blank starts. Underscores in a comment or inside a name are not one.
func (e *Editor) blanks() (starts []int) {
	classes := e.layout().classes
	for from := 0; from < len(e.text); from++ {
		to := e.forward(from, func(r rune) bool { return r == '_' })
		inName := from > 0 && to < len(e.text) && inWord(e.text[from-1]) && inWord(e.text[to])
		if to-from == len(Blank) && !inName && classes[from] != syntax.Comment {
			starts = append(starts, from)
		}
		from = to
	}
	return starts
}

// Blanks counts the blanks that are still to be filled.
func (e *Editor) Blanks() int { return len(e.blanks()) }

// OnBlank reports whether a blank is selected, so that typing replaces it.
func (e *Editor) OnBlank() bool {
	from, to := e.selection()
	return to-from == len(Blank) && slices.Contains(e.blanks(), from)
}

// NextBlank selects the blank after the cursor, or else the first. It reports whether there is one.
func (e *Editor) NextBlank() bool {
	starts := e.blanks()
	if len(starts) == 0 {
		return false
	}
	e.selectBlank(starts[max(0, slices.IndexFunc(starts, func(start int) bool { return start >= e.cursor }))])
	return true
}

// FirstBlank selects the first blank, and reports whether there is one.
func (e *Editor) FirstBlank() bool {
	starts := e.blanks()
	if len(starts) > 0 {
		e.selectBlank(starts[0])
	}
	return len(starts) > 0
}

func (e *Editor) selectBlank(start int) {
	e.anchor, e.cursor, e.goal, e.centre = start, start+len(Blank), -1, true
}

// GoToWork goes to the place to change: the first blank, or else the end of the first
// line with TODO in it. It reports whether there is such a place.
func (e *Editor) GoToWork() bool {
	if e.FirstBlank() {
		return true
	}
	found := e.GoPast(todo)
	if found {
		e.moveTo(e.forward(e.cursor, inLine), false)
	}
	return found
}

// GoPast puts the cursor just after the first mark in the text, and reports whether there is one.
func (e *Editor) GoPast(mark string) bool {
	before, _, found := strings.Cut(e.Text(), mark)
	if found {
		e.moveTo(len([]rune(before+mark)), false)
		e.centre = true
	}
	return found
}

// takeBlank selects the blank that the cursor touches, unless the learner has just typed it.
func (e *Editor) takeBlank() {
	if n := len(e.done); e.anchor != e.cursor || n > 0 && e.done[n-1].typed && e.done[n-1].at+len(e.done[n-1].added) == e.cursor {
		return
	}
	for _, start := range e.blanks() {
		if start <= e.cursor && e.cursor <= start+len(Blank) {
			e.anchor, e.cursor = start, start+len(Blank)
			return
		}
	}
}
