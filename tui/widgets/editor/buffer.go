package editor

import (
	"slices"
	"unicode"
)

// buffer is text with a cursor, a selection and a history of changes.
type buffer struct {
	text         []rune
	cursor       int
	anchor       int // the selection's other end; equal to cursor when there is none
	done, undone []change
	version      int // counts changes
}

type change struct {
	at             int
	removed, added []rune
	typed          bool // further typing may join it, so that undo takes back a word
}

func (b *buffer) selection() (from, to int) { return min(b.cursor, b.anchor), max(b.cursor, b.anchor) }

func (b *buffer) moveTo(at int, extend bool) {
	b.cursor = max(0, min(at, len(b.text)))
	if !extend {
		b.anchor = b.cursor
	}
}

func (b *buffer) replace(from, to int, added []rune) {
	if from == to && len(added) == 0 {
		return
	}
	c := change{from, slices.Clone(b.text[from:to]), added, len(added) == 1 && !unicode.IsSpace(added[0])}
	b.splice(from, to, added)
	b.undone = nil
	if n := len(b.done); n > 0 && c.typed && from == to {
		if last := &b.done[n-1]; last.typed && last.at+len(last.added) == from {
			last.added = append(last.added, added...)
			return
		}
	}
	if n := len(b.done); n > 0 && b.done[n-1].joinDeletion(c) {
		return
	}
	b.done = append(b.done, c)
}

// joinDeletion adds the deletion of one character to a deletion beside it, so that one undo brings both back.
func (c *change) joinDeletion(next change) bool {
	switch {
	case len(c.added)+len(next.added) > 0 || len(next.removed) != 1:
		return false
	case next.at == c.at-1:
		c.at, c.removed = next.at, append(next.removed, c.removed...)
	case next.at == c.at:
		c.removed = append(c.removed, next.removed...)
	default:
		return false
	}
	return true
}

func (b *buffer) splice(from, to int, added []rune) {
	b.text = slices.Replace(b.text, from, to, added...)
	b.moveTo(from+len(added), false)
	b.version++
}

// reverse takes back the last change of one history and adds its opposite to
// the other, which serves for both undo and redo.
func (b *buffer) reverse(from, to *[]change) {
	if len(*from) == 0 {
		return
	}
	c := (*from)[len(*from)-1]
	*from = (*from)[:len(*from)-1]
	b.splice(c.at, c.at+len(c.added), c.removed)
	*to = append(*to, change{at: c.at, removed: c.added, added: c.removed})
}

// back and forward return where a run of matching characters ends.
func (b *buffer) back(at int, while func(rune) bool) int {
	for at > 0 && while(b.text[at-1]) {
		at--
	}
	return at
}

func (b *buffer) forward(at int, while func(rune) bool) int {
	for at < len(b.text) && while(b.text[at]) {
		at++
	}
	return at
}

func (b *buffer) lineStart() int { return b.back(b.cursor, inLine) }
func (b *buffer) textStart() int { return b.forward(b.lineStart(), blank) }
func (b *buffer) lineEnd() int   { return b.forward(b.cursor, inLine) }
func (b *buffer) wordLeft() int  { return b.back(b.back(b.cursor, betweenWords), inWord) }
func (b *buffer) wordRight() int { return b.forward(b.forward(b.cursor, betweenWords), inWord) }

func inLine(r rune) bool       { return r != '\n' }
func blank(r rune) bool        { return r == ' ' || r == '\t' }
func inWord(r rune) bool       { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }
func betweenWords(r rune) bool { return !inWord(r) }
