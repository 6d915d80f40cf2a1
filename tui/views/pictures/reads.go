package pictures

import (
	"fmt"

	"ddblab/internal/base/text"
	"ddblab/tui/views/draw"
	"ddblab/tui/views/theme"
)

// Read is one read over all of its pages.
type Read struct {
	Label, Detail  string
	Read, Returned int
	RCU            float64
}

// drawReads puts the latest reads on one scale, so that a query beside a scan
// looks as small as it is.
func drawReads(th *theme.Theme, s Scene, width, height int) []string {
	reads := last(s.Reads, max(1, height/2))
	most := 0
	for _, r := range reads {
		most = max(most, r.Read)
	}
	var lines []string
	for _, r := range reads {
		figures := fmt.Sprintf("%s read → %s returned · %s",
			th.Strong.Render(text.Count(r.Read)), th.Strong.Render(text.Count(r.Returned)), th.Strong.Render(text.Units(r.RCU)+" RCU"))
		paid := draw.Cells(float64(r.Read), float64(most), width)
		kept := draw.Cells(float64(r.Returned), float64(most), width)
		if r.Returned < r.Read && kept == paid && paid > 1 {
			kept-- // some waste is never drawn as none
		}
		lines = append(lines,
			draw.Spread(plain(r.Label)+" "+th.Muted.Render(plain(r.Detail)), figures, width),
			th.Good.Render(draw.Repeat("█", kept))+th.Warn.Render(draw.Repeat("░", paid-kept)))
	}
	if len(lines) < height {
		legend := th.Good.Render("█") + th.Muted.Render(" returned   ")
		legend += th.Warn.Render("░") + th.Muted.Render(" read and paid for, not returned")
		lines = append(lines, draw.Right(legend, width)) // on the left it would join the last bar
	}
	return lines
}
