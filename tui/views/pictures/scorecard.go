package pictures

import (
	"fmt"

	"ddblab/checks/scorecard"
	"ddblab/internal/base/text"
	"ddblab/tui/views/draw"
	"ddblab/tui/views/theme"
)

// drawScorecard is the whole card where it fits, then its figures alone, then a mark for each pattern.
func drawScorecard(th *theme.Theme, s Scene, width, height int) []string {
	width = min(width, 100) // or the figures are too far from their names
	if full := Scorecard(th, s.Scorecard, width); len(full) <= height {
		return full
	}
	if figures := scoreRows(th, s.Scorecard, width, false); len(figures) <= height {
		return figures
	}
	held, cellWidth := 0, 0
	for _, row := range s.Scorecard.Rows {
		cellWidth = max(cellWidth, draw.Width(plain(row.Name))+4)
		if row.Status == scorecard.Held {
			held++
		}
	}
	lines := []string{th.Strong.Render(fmt.Sprintf("%d of %s served", held, text.Plural(len(s.Scorecard.Rows), "pattern"))) +
		" · " + text.Dollars(s.Month.Bill.Total()) + " a month"}
	for i, row := range s.Scorecard.Rows {
		if i%max(1, width/cellWidth) == 0 {
			lines = append(lines, "")
		}
		lines[len(lines)-1] += draw.Fit(patternName(th, row), cellWidth)
	}
	return cut(th, lines, height)
}

func patternName(th *theme.Theme, row scorecard.Row) string {
	switch row.Status {
	case scorecard.Held:
		return th.Good.Render("✓") + " " + plain(row.Name)
	case scorecard.Failed:
		return th.Bad.Render("✗") + " " + plain(row.Name)
	}
	return th.Muted.Render("○ " + plain(row.Name))
}

// Scorecard draws each pattern's figures, with the path that it takes beneath them.
func Scorecard(th *theme.Theme, card *scorecard.Card, width int) []string {
	return scoreRows(th, card, width, true)
}

func scoreRows(th *theme.Theme, card *scorecard.Card, width int, paths bool) []string {
	const figuresWidth = 36
	// A long figure takes more room, and does not run into its neighbour.
	column := func(units string) string { return draw.Right(units, max(7, 1+len(units))) }
	figures := func(waste, rcu, wcu, heat string) string {
		return draw.Right(waste, 9) + column(rcu) + column(wcu) + draw.Right(heat, figuresWidth-23)
	}
	blankIfZero := func(value float64) string {
		if value == 0 {
			return ""
		}
		return text.Units(value)
	}
	lines := []string{th.Muted.Render(draw.Spread("pattern · served by", figures("read/row", "RCU", "WCU", "hottest key"), width))}
	for _, row := range card.Rows {
		if row.Calls == 0 {
			lines = append(lines, patternName(th, row)+th.Muted.Render(" · not served"))
			continue
		}
		heat, path := th.Muted.Render("spread"), plain(row.Condition())
		if row.Thin {
			heat = th.Muted.Render("unknown")
		}
		if hottest := row.Hottest; hottest != nil {
			heat = fmt.Sprintf("%.0f%%", 100*hottest.Share)
			if card.Peak > 0 && hottest.Share > card.Peak {
				heat = th.Bad.Render("! " + heat)
			}
			path += " · hottest " + plain(hottest.Key)
		}
		lines = append(lines, draw.Spread(patternName(th, row)+th.Muted.Render(" · ")+plain(row.Via()),
			figures(blankIfZero(row.ReadPerReturned), blankIfZero(row.RCU), blankIfZero(row.WCU), heat), width))
		if paths {
			lines = append(lines, draw.Prefix("  ", "  ", draw.Styled(th.Muted, path, width-2))...)
		}
	}
	return lines
}
