package draw

import (
	"slices"
	"strings"

	"ddblab/tui/views/theme"
)

const columnGap = 2

// Table draws rows under a ruled header, the first row. When it is too wide,
// the widest columns give way and their cells wrap. Columns named in right
// are set flush right.
func Table(th *theme.Theme, rows [][]string, width int, right ...int) []string {
	if len(rows) == 0 || len(rows[0]) == 0 {
		return nil
	}
	widths := make([]int, len(rows[0]))
	total := columnGap * (len(widths) - 1)
	for c := range widths {
		for _, row := range rows {
			if c < len(row) {
				widths[c] = max(widths[c], min(Width(row[c]), width))
			}
		}
		total += widths[c]
	}
	for ; total > width && slices.Max(widths) > 1; total-- {
		widths[slices.Index(widths, slices.Max(widths))]--
	}
	var out []string
	for r, row := range rows {
		out = append(out, tableRow(row, widths, right)...)
		if r == 0 {
			out = append(out, th.Line.Render(Repeat("─", min(total, width))))
		}
	}
	return out
}

func tableRow(row []string, widths, right []int) []string {
	cells, height := make([][]string, len(widths)), 1
	for c := range min(len(row), len(widths)) {
		cells[c] = Wrap(row[c], widths[c])
		height = max(height, len(cells[c]))
		if slices.Contains(right, c) {
			for i, line := range cells[c] {
				cells[c][i] = Right(line, widths[c])
			}
		}
	}
	for c := range cells {
		cells[c] = Block(cells[c], widths[c]+columnGap, height)
	}
	lines := Beside(cells...)
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return lines
}
