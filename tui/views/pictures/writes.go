package pictures

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/requestlog"
	"ddblab/tui/views/draw"
	"ddblab/tui/views/theme"
)

// sameWrites is a run of writes that each cost the same in every place.
type sameWrites struct {
	requestlog.Line
	count int
}

func hasWrites(s Scene) bool {
	return slices.ContainsFunc(s.Requests, func(r requestlog.Line) bool { return r.Cost.WCU() > 0 })
}

// drawWrites stacks, for each write, what the table and each index charged.
func drawWrites(th *theme.Theme, s Scene, width, height int) []string {
	var writes []sameWrites
	var indexes []string
	var onTables, inAll, most float64
	for _, r := range s.Requests {
		if r.Cost.WCU() == 0 {
			continue
		}
		if at := len(writes) - 1; at >= 0 && writes[at].Op == r.Op && slices.Equal(writes[at].Cost.Charges, r.Cost.Charges) {
			writes[at].count++
		} else {
			writes = append(writes, sameWrites{r, 1})
		}
		for _, c := range r.Cost.Charges {
			if c.Index != "" && !slices.Contains(indexes, c.Index) {
				indexes = append(indexes, c.Index)
			}
		}
		onTables, inAll = onTables+wcuOn(r.Cost, ""), inAll+r.Cost.WCU()
	}
	slices.Sort(indexes)
	writes = last(writes, max(1, height-2))
	for _, w := range writes {
		most = max(most, w.Cost.WCU())
	}
	// A unit is a whole number of cells where there is room, so that units can be counted.
	const figuresWidth = 16
	nameWidth := min(30, width/3)
	barWidth := max(0, width-nameWidth-figuresWidth-2)
	if perUnit := min(4, int(float64(barWidth)/most)); perUnit > 0 {
		most = float64(barWidth) / float64(perUnit)
	}
	legend := []string{th.Good.Render("█") + " table"}
	for i, index := range indexes {
		symbol, style := indexLook(th, i)
		legend = append(legend, style.Render(symbol)+" "+plain(index))
	}
	lines := []string{strings.Join(legend, "  ")}
	for _, w := range writes {
		name := plain(w.Op) + " " + th.Muted.Render(plain(w.Detail))
		if w.count > 1 {
			name = text.Count(w.count) + "× " + plain(w.Op)
		}
		bar := th.Good.Render(draw.Repeat("█", draw.Cells(wcuOn(w.Cost, ""), most, barWidth)))
		for i, index := range indexes {
			symbol, style := indexLook(th, i)
			bar += style.Render(draw.Repeat(symbol, draw.Cells(wcuOn(w.Cost, index), most, barWidth)))
		}
		onTable, total := wcuOn(w.Cost, ""), w.Cost.WCU()
		figures := fmt.Sprintf("%s + %s = %s", text.Units(onTable), text.Units(total-onTable), th.Strong.Render(units(0, total)))
		lines = append(lines, draw.Spread(draw.Fit(name, nameWidth)+" "+bar, figures, width))
	}
	if onTables > 0 {
		lines = append(lines, th.Strong.Render(text.Units(inAll/onTables)+"×")+th.Muted.Render(" what the table alone would cost"))
	}
	return lines
}

func wcuOn(cost api.Cost, index string) (wcu float64) {
	for _, c := range cost.Charges {
		if c.Index == index {
			wcu += c.WCU
		}
	}
	return wcu
}

// indexLook numbers the indexes, so that they can be told apart without colour.
func indexLook(th *theme.Theme, n int) (string, lipgloss.Style) {
	styles := []lipgloss.Style{th.Warn, th.Info, th.Keyword, th.Accent}
	return fmt.Sprintf("%c", "123456789abcdefghijklmnopq"[n%26]), styles[n%len(styles)].Reverse(true)
}
