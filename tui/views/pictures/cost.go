package pictures

import (
	"cmp"
	"fmt"
	"slices"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/tui/views/draw"
	"ddblab/tui/views/theme"
)

// drawCost meters the last command, with the running totals beside it, or a
// graded run as a whole.
func drawCost(th *theme.Theme, s Scene, width, height int) []string {
	charges := slices.SortedStableFunc(slices.Values(s.Charges), func(a, b api.Charge) int {
		return cmp.Or(cmp.Compare(a.Table, b.Table), cmp.Compare(a.Index, b.Index))
	})
	metered, headings := s.Latest, []string{"last command", "so far"}
	if metered == nil {
		metered, headings = charges, []string{"in all", ""}
	}
	most := 0.0
	for _, c := range metered {
		most = max(most, c.RCU+c.WCU)
	}
	type row struct {
		name       string
		bar        api.Charge
		now, total string
	}
	rows := []row{{now: headings[0], total: headings[1]}}
	for _, c := range charges {
		r := row{name: plain(c.Table), now: "nothing"}
		if c.Index != "" {
			r.name = "└ " + plain(c.Index)
		}
		if at := slices.IndexFunc(metered, func(m api.Charge) bool { return m.Table == c.Table && m.Index == c.Index }); at >= 0 {
			r.bar, r.now = metered[at], units(metered[at].RCU, metered[at].WCU)
		}
		if s.Latest != nil {
			r.total = units(c.RCU, c.WCU)
		}
		rows = append(rows, r)
	}
	var nameWidth, nowWidth, totalWidth int
	for _, r := range rows {
		nameWidth = max(nameWidth, min(draw.Width(r.name), width/3))
		nowWidth, totalWidth = max(nowWidth, len(r.now)), max(totalWidth, len(r.total))
	}
	barWidth := max(0, width-nameWidth-nowWidth-totalWidth-4)
	var lines []string
	for i, r := range rows {
		reads := draw.Cells(r.bar.RCU, most, barWidth)
		writes := min(draw.Cells(r.bar.WCU, most, barWidth), barWidth-reads)
		track := th.Line.Render(draw.Repeat("·", barWidth-reads-writes))
		bar := th.Info.Render(draw.Repeat("□", reads)) + th.Warn.Render(draw.Repeat("■", writes)) + track
		now := th.Strong
		if i == 0 {
			legend := th.Info.Render("□") + th.Muted.Render(" read  ") + th.Warn.Render("■") + th.Muted.Render(" write")
			bar, now = draw.Fit(legend, barWidth), th.Muted
		}
		figures := now.Render(draw.Right(r.now, nowWidth)) + "  " + th.Muted.Render(draw.Right(r.total, totalWidth))
		lines = append(lines, draw.Fit(r.name, nameWidth)+" "+bar+" "+figures)
	}
	return cut(th, lines, height)
}

// cut ends a picture that is too tall by saying so.
func cut(th *theme.Theme, lines []string, height int) []string {
	if len(lines) <= height {
		return lines
	}
	return append(lines[:height-1], th.Muted.Render(fmt.Sprintf("… %d more lines", len(lines)-height+1)))
}
