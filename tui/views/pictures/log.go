package pictures

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"ddblab/checks/judge"
	"ddblab/checks/play/history"
	"ddblab/internal/dynamo/engine/requestlog"
	"ddblab/tui/views/draw"
	"ddblab/tui/views/theme"
)

func drawLog(th *theme.Theme, s Scene, width, height int) []string {
	requests := last(s.Requests, height)
	digits := len(strconv.Itoa(requests[len(requests)-1].Seq))
	lines := make([]string, len(requests))
	for i, r := range requests {
		what := fmt.Sprintf("%s %s %s %s", th.Muted.Render(draw.Right(strconv.Itoa(r.Seq), digits)),
			th.Strong.Render(plain(r.Op)), place(r.Table, r.Index), th.Muted.Render(plain(r.Detail)))
		lines[i] = draw.Spread(what, outcome(th, r), width)
	}
	return lines
}

func outcome(th *theme.Theme, r requestlog.Line) string {
	var parts []string
	if r.Error != "" {
		parts = append(parts, th.Bad.Render("✗ "+plain(strings.TrimSuffix(r.Error, "Exception"))))
	}
	if r.Stale {
		parts = append(parts, th.Warn.Render("stale"))
	}
	if r.Modelled {
		parts = append(parts, th.Muted.Render("modelled"))
	}
	if cost := units(r.Cost.RCU(), r.Cost.WCU()); cost != "" {
		parts = append(parts, cost)
	}
	return strings.Join(parts, " ")
}

func drawTimeline(th *theme.Theme, s Scene, width, height int) []string {
	return cut(th, Timeline(th, s.Timeline, width), height)
}

// Timeline draws a whole schedule, with a rail for each caller.
func Timeline(th *theme.Theme, moments []judge.Moment, width int) []string {
	const maxRails = 6
	var actors []string
	nameWidth, timeWidth := 0, 0
	for _, m := range moments {
		if m.Kind != history.Staged && !slices.Contains(actors, m.Actor) {
			actors = append(actors, m.Actor)
			nameWidth = max(nameWidth, min(draw.Width(plain(m.Actor)), width/5))
		}
		timeWidth = max(timeWidth, len(strconv.FormatInt(m.Millis, 10)))
	}
	rails := min(len(actors), maxRails)
	rail := func(n int) string { return th.Line.Render(draw.Repeat("│ ", n)) }
	var lines []string
	for _, m := range moments {
		lead := th.Muted.Render(fmt.Sprintf("%*d ms ", timeWidth, m.Millis))
		symbol, style := momentLook(th, m.Kind)
		if m.Kind == history.Staged {
			lead += style.Render(draw.Repeat(symbol, 2*rails+nameWidth)) + " "
		} else {
			at := min(slices.Index(actors, m.Actor), rails-1)
			lead += rail(at) + style.Render(symbol) + " " + rail(rails-at-1) + th.Strong.Render(draw.Fit(plain(m.Actor), nameWidth)) + " "
		}
		under := draw.Spaces(timeWidth+4) + rail(rails) + draw.Spaces(nameWidth+1)
		said := strings.ReplaceAll(plain(m.Text), " …", "…") // or the ellipsis can get a line of its own
		lines = append(lines, draw.Prefix(lead, under, draw.Styled(style, said, max(width-draw.Width(lead), 8)))...)
	}
	return lines
}

func momentLook(th *theme.Theme, kind history.Kind) (symbol string, style lipgloss.Style) {
	switch kind {
	case history.Called:
		return "▶", th.Accent
	case history.Returned:
		return "◀", th.Accent
	case history.Stale:
		return "≈", th.Warn
	case history.Refused:
		return "✗", th.Bad
	case history.Crashed:
		return "†", th.Bad.Bold(true)
	case history.Staged:
		return "╌", th.Muted
	default:
		return "●", lipgloss.NewStyle()
	}
}
