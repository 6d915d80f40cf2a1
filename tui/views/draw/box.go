package draw

import (
	"strconv"

	"ddblab/tui/views/theme"
)

// The cells that a box takes from its content, and where the content starts.
const (
	BoxWidth, BoxHeight = 4, 2
	BoxLeft, BoxTop     = 2, 1
)

// Box is a bordered pane with labels set into its border.
type Box struct {
	Title, Corner string // top left and top right
	Footer        string // bottom right
	Focused       bool   // drawn with a heavy border
}

// Draw returns the box at exactly width by height, around lines.
func (b Box) Draw(th *theme.Theme, lines []string, width, height int) []string {
	if width < BoxWidth || height < BoxHeight {
		return Block(nil, width, height)
	}
	style, parts := th.Line, []string{"╭", "╮", "╰", "╯", "─", "│"}
	if b.Focused {
		style, parts = th.Accent, []string{"┏", "┓", "┗", "┛", "━", "┃"}
	}
	edge := func(start, left, right, end string) string {
		room := width - BoxWidth
		left = label(left, room)
		if right = label(right, room); Width(left)+Width(right) > room {
			right = ""
		}
		fill := Repeat(parts[4], room-Width(left)-Width(right))
		return style.Render(start+parts[4]) + left + style.Render(fill) + right + style.Render(parts[4]+end)
	}
	side := style.Render(parts[5])
	out := append(make([]string, 0, height), edge(parts[0], b.Title, b.Corner, parts[1]))
	for _, line := range Block(lines, width-BoxWidth, height-BoxHeight) {
		out = append(out, side+" "+line+" "+side)
	}
	return append(out, edge(parts[2], "", b.Footer, parts[3]))
}

func label(text string, room int) string {
	if text == "" || room < 3 {
		return ""
	}
	return " " + Clip(text, room-2) + " "
}

// Tabs draws a row of names. The one shown is reversed while it has the
// focus, and bold otherwise.
func Tabs(th *theme.Theme, names []string, shown int, focused bool) string {
	line := ""
	for i, name := range names {
		style := th.Muted
		if i == shown {
			if style = th.Strong; focused {
				style = th.Selected
			}
		}
		line += style.Render(" " + name + " ")
	}
	return line
}

// More says how many lines of a pane are out of sight, or nothing if none are.
func More(th *theme.Theme, above, below int) string {
	switch {
	case below > 0:
		return th.Warn.Render("↓ " + strconv.Itoa(below) + " more")
	case above > 0:
		return th.Muted.Render("↑ " + strconv.Itoa(above) + " more")
	}
	return ""
}
