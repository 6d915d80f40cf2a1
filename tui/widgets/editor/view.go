package editor

import (
	"slices"
	"sort"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"ddblab/internal/base/text"
	"ddblab/tui/views/draw"
	"ddblab/tui/views/syntax"
)

// layout is the text broken into screen rows, for one version and width.
type layout struct {
	version, width int
	margin         int
	rows           []row
	classes        []syntax.Class
}

type row struct {
	from, to int
	line     int // 0 on a row that continues a wrapped line
	hang     int // how far such a row is indented
}

// Resize sets the size of the window.
func (e *Editor) Resize(width, height int) { e.width, e.height = width, max(height, 1) }

// Rows is the height that would show the whole text.
func (e *Editor) Rows() int { return len(e.layout().rows) }

// OnFirstRow reports whether there is no row above the cursor.
func (e *Editor) OnFirstRow() bool { return e.cursorRow() == 0 }

// OnLastRow reports whether there is no row below the cursor.
func (e *Editor) OnLastRow() bool { return e.cursorRow() == e.Rows()-1 }

// View returns the rows in the window, which follows the cursor, and the
// cursor's place among them.
func (e *Editor) View() ([]string, *tea.Cursor) {
	l, at := e.layout(), e.cursorRow()
	if e.centre && (at < e.top || at >= e.top+e.height*2/3) {
		e.top = draw.Window(at, len(l.rows), e.height)
	}
	e.centre = false
	e.top = max(0, min(e.top, at, len(l.rows)-e.height), at-e.height+1)
	var lines []string
	for _, r := range l.rows[e.top:min(e.top+e.height, len(l.rows))] {
		lines = append(lines, e.margin(r)+e.paint(r))
	}
	cursor := tea.NewCursor(l.margin+l.rows[at].hang+cells(e.text[l.rows[at].from:e.cursor]), at-e.top)
	return lines, cursor
}

func (e *Editor) margin(r row) string {
	switch {
	case e.prompt && r.line == 1:
		return e.th.Title.Render("$ ")
	case e.prompt && r.line > 1:
		return e.th.Muted.Render("> ")
	case e.prompt:
		return draw.Spaces(e.laid.margin)
	case r.line == 0:
		return e.th.Line.Render(draw.Right("↳", e.laid.margin-2)) + draw.Spaces(2+r.hang)
	}
	return e.th.Muted.Render(draw.Right(strconv.Itoa(r.line), e.laid.margin-2)) + "  "
}

func (e *Editor) paint(r row) string {
	from, to := e.selection()
	selected := func(at int) bool { return at >= from && at < to }
	var out strings.Builder
	for at := r.from; at < r.to; {
		class, inside := e.laid.classes[at], selected(at)
		var run strings.Builder
		for ; at < r.to && e.laid.classes[at] == class && selected(at) == inside; at++ {
			run.WriteString(glyph(e.text[at]))
		}
		if inside {
			out.WriteString(e.th.Selected.Render(run.String()))
		} else {
			out.WriteString(class.Paint(run.String(), e.th))
		}
	}
	return out.String()
}

func (e *Editor) layout() layout {
	if e.laid.rows != nil && e.laid.version == e.version && e.laid.width == e.width {
		return e.laid
	}
	l := layout{version: e.version, width: e.width, margin: 2, classes: syntax.Classify(e.lang, e.text)}
	if !e.prompt {
		l.margin += max(2, len(strconv.Itoa(strings.Count(e.Text(), "\n")+1)))
	}
	room := e.width - l.margin - 1 // the cursor needs a cell after the text
	for from, line := 0, 1; from <= len(e.text); line++ {
		end := e.forward(from, inLine)
		under := e.hang(e.text[from:end], room)
		for number, hang := line, 0; ; number, hang = 0, under {
			to := from + fitting(e.text[from:end], room-hang)
			l.rows = append(l.rows, row{from, to, number, hang})
			if from = to; from == end {
				break
			}
		}
		from++
	}
	e.laid = l
	return l
}

// hang indents the rest of a wrapped line beyond its start, so that code keeps its shape.
func (e *Editor) hang(line []rune, room int) int {
	if e.prompt {
		return 0
	}
	indent := max(0, slices.IndexFunc(line, func(r rune) bool { return r != ' ' && r != '\t' }))
	return max(0, min(cells(line[:indent])+4, room/3))
}

// fitting is how many characters go on a row: up to a space if there is one,
// and always at least one character.
func fitting(line []rune, room int) int {
	used, afterSpace := 0, 0
	for i := range line {
		if used += cells(line[i : i+1]); used > room && i > 0 {
			if afterSpace > i/2 {
				return afterSpace
			}
			return i
		}
		if line[i] == ' ' {
			afterSpace = i + 1
		}
	}
	return len(line)
}

func (e *Editor) cursorRow() int {
	rows := e.layout().rows
	return sort.Search(len(rows), func(i int) bool { return rows[i].from > e.cursor }) - 1
}

// rowsAway returns the place n rows from the cursor, and the column aimed for.
func (e *Editor) rowsAway(n int) (at, goal int) {
	rows, current := e.layout().rows, e.cursorRow()
	if goal = e.goal; goal < 0 {
		goal = rows[current].hang + cells(e.text[rows[current].from:e.cursor])
	}
	switch {
	case current+n < 0:
		return 0, goal
	case current+n >= len(rows):
		return len(e.text), goal
	}
	target := rows[current+n]
	if next := current + n + 1; next < len(rows) && rows[next].line == 0 {
		target.to-- // the end of a wrapped row is the start of the next
	}
	for at = target.from; at < target.to && target.hang+cells(e.text[target.from:at+1]) <= goal; {
		at++
	}
	return at, goal
}

// glyph is how a character is shown. Control characters stay in the text but
// never reach the terminal.
func glyph(r rune) string {
	if r == '\t' {
		return "    "
	}
	if s := string(r); text.Safe(s) == s {
		return s
	}
	return "\ufffd"
}

func cells(runes []rune) int {
	if !slices.ContainsFunc(runes, func(r rune) bool { return r < ' ' || r > '~' }) {
		return len(runes)
	}
	total := 0
	for _, r := range runes {
		total += draw.Width(glyph(r))
	}
	return total
}
