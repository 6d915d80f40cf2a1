package pictures

import (
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/prices"
	"ddblab/tui/views/draw"
	"ddblab/tui/views/theme"
)

// Month is a design's bill, beside the reference's if there is one.
type Month struct {
	List            prices.List
	Bill, Reference prices.Bill
}

// drawBill puts the totals first, since a short pane has room for little else.
func drawBill(th *theme.Theme, s Scene, width, height int) []string {
	return cut(th, Bill(th, s.Month, width), height)
}

// Bill draws a month's total, then each line of it as a bar of what the money goes on.
func Bill(th *theme.Theme, m Month, width int) []string {
	kinds := []struct {
		name, symbol string
		style        lipgloss.Style
		of           func(prices.Line) float64
	}{
		{"writes", "■", th.Warn, func(l prices.Line) float64 { return l.Writes }},
		{"reads", "□", th.Info, func(l prices.Line) float64 { return l.Reads }},
		{"storage", "▒", th.Keyword, func(l prices.Line) float64 { return l.Storage }},
		{"backups and streams", "░", th.Good, func(l prices.Line) float64 { return l.Other }},
	}
	total := th.Strong.Render(text.Dollars(m.Bill.Total()) + " a month")
	if len(m.Reference) > 0 {
		total += " · the reference " + text.Dollars(m.Reference.Total())
	}
	lines := []string{draw.Spread(total, th.Muted.Render(plain(strings.TrimSpace(m.List.Region+" "+m.List.Date))), width)}
	const priceWidth = 10
	nameWidth, most := 0, 0.0
	for _, line := range m.Bill {
		nameWidth, most = max(nameWidth, min(draw.Width(plain(line.Name)), width/3)), max(most, line.Total())
	}
	barWidth := max(0, width-nameWidth-priceWidth-2)
	for _, line := range m.Bill {
		bar, left := "", barWidth
		for _, kind := range kinds {
			cells := min(left, draw.Cells(kind.of(line), most, barWidth))
			bar, left = bar+kind.style.Render(draw.Repeat(kind.symbol, cells)), left-cells
		}
		price := draw.Right(text.Dollars(line.Total()), priceWidth)
		lines = append(lines, draw.Fit(plain(line.Name), nameWidth)+" "+draw.Fit(bar, barWidth)+" "+price)
	}
	var legend []string
	for _, kind := range kinds {
		if slices.ContainsFunc(m.Bill, func(line prices.Line) bool { return kind.of(line) > 0 }) {
			legend = append(legend, kind.style.Render(kind.symbol)+" "+th.Muted.Render(kind.name))
		}
	}
	return append(lines, strings.Join(legend, "  "))
}
