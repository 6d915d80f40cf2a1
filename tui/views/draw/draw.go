// Package draw lays styled text out in terminal cells. A block of text is a
// slice of lines, and every width counts cells, not bytes.
package draw

import (
	"math"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"ddblab/tui/views/theme"
)

// Width is the number of cells that one line takes.
func Width(line string) int { return ansi.StringWidth(line) }

// Spaces returns n spaces, or none when n is negative.
func Spaces(n int) string { return Repeat(" ", n) }

// Repeat is strings.Repeat for counts that a tiny terminal can make negative.
func Repeat(s string, n int) string { return strings.Repeat(s, max(n, 0)) }

// Clip shortens a line to width, marking the cut.
func Clip(line string, width int) string { return ansi.Truncate(line, max(width, 0), "…") }

// Fit clips or pads a line to exactly width.
func Fit(line string, width int) string {
	w := Width(line)
	if w > width {
		line = Clip(line, width)
		w = Width(line)
	}
	return line + Spaces(width-w)
}

// Right pads a line on its left to width.
func Right(line string, width int) string { return Spaces(width-Width(line)) + line }

// Spread puts left and right at the two ends of a line. Left gives way.
func Spread(left, right string, width int) string {
	if right == "" {
		return Fit(left, width)
	}
	return Fit(Fit(left, width-Width(right)-1)+" "+right, width)
}

// Wrap breaks text at spaces, and inside a word only when it is wider than a
// line. Styles carry over the breaks, and indentation is kept.
func Wrap(text string, width int) []string {
	var lines []string
	for line := range strings.SplitSeq(strings.ReplaceAll(text, "\t", "    "), "\n") {
		if Width(line) <= width {
			lines = append(lines, line)
			continue
		}
		// The library also breaks after hyphens, which would split flags and
		// lab names, so they cross it as non-breaking hyphens.
		wrapped := lipgloss.Wrap(strings.ReplaceAll(line, "-", "\u2011"), max(width, 1), "")
		lines = append(lines, strings.Split(strings.ReplaceAll(wrapped, "\u2011", "-"), "\n")...)
	}
	return lines
}

// Styled wraps plain text and draws each line in a style.
func Styled(style lipgloss.Style, text string, width int) []string {
	lines := Wrap(text, width)
	for i, line := range lines {
		lines[i] = style.Render(line)
	}
	return lines
}

// Prefix puts first before the first line and rest before the others.
func Prefix(first, rest string, lines []string) []string {
	out := make([]string, len(lines))
	for i, line := range lines {
		out[i] = first + line
		first = rest
	}
	return out
}

// Hang wraps text beside a marker, such as a bullet.
func Hang(marker, text string, width int) []string {
	indent := Width(marker)
	return Prefix(marker, Spaces(indent), Wrap(text, width-indent))
}

// Block clips or pads lines to exactly width by height.
func Block(lines []string, width, height int) []string {
	out := make([]string, max(height, 0))
	for i := range out {
		if i < len(lines) {
			out[i] = Fit(lines[i], width)
		} else {
			out[i] = Spaces(width)
		}
	}
	return out
}

// Beside joins blocks of one height from left to right.
func Beside(blocks ...[]string) []string {
	out := make([]string, len(blocks[0]))
	for _, block := range blocks {
		for i := range min(len(out), len(block)) {
			out[i] += block[i]
		}
	}
	return out
}

// Window returns the first row to show so that row at is among height rows of
// total, as near to their middle as the ends allow.
func Window(at, total, height int) int { return max(0, min(at-height/2, total-height)) }

// Cells is how many of width cells a share fills. Anything above zero gets
// one, so that a little is never drawn as nothing.
func Cells(value, full float64, width int) int {
	if value <= 0 || full <= 0 || width <= 0 {
		return 0
	}
	return max(1, min(width, int(math.Round(value/full*float64(width)))))
}

// Bar draws value as a share of full, over a track of width cells.
func Bar(th *theme.Theme, style lipgloss.Style, value, full float64, width int) string {
	filled := Cells(value, full, width)
	return style.Render(Repeat("■", filled)) + th.Line.Render(Repeat("·", width-filled))
}

// ClipMiddle shortens plain text by its middle, for keys, which differ most at
// their ends.
func ClipMiddle(text string, width int) string {
	w := Width(text)
	if w <= width || width < 3 {
		return Clip(text, width)
	}
	head := (width - 1) / 3
	return ansi.Truncate(text, head, "") + ansi.TruncateLeft(text, w-(width-1-head), "…")
}

// Overlay draws box over the middle of lines, which are width cells wide.
func Overlay(lines, box []string, width int) []string {
	top := max(0, (len(lines)-len(box))/2)
	for i, line := range box[:min(len(box), len(lines))] {
		left, under := max(0, (width-Width(line))/2), lines[top+i]
		lines[top+i] = Fit(ansi.Truncate(under, left, ""), left) + ansi.ResetStyle + line + ansi.TruncateLeft(under, left+Width(line), "")
	}
	return lines
}
