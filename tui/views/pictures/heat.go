package pictures

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"ddblab/checks/play/history"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/model"
	"ddblab/tui/views/draw"
	"ddblab/tui/views/theme"
)

const negligible = 0.01 // of a ceiling

// load is a key's traffic in whichever unit is nearer to its ceiling.
type load struct {
	name, unit              string
	served, wanted, ceiling float64
}

func (l load) share() float64 { return l.wanted / l.ceiling }

func loadOf(k engine.KeyHeat) load {
	name := place(k.Table, k.Index) + " " + plain(k.Key)
	reads := load{name, "RCU", k.RCU, k.WantedRCU, model.KeyReadCeiling}
	writes := load{name, "WCU", k.WCU, k.WantedWCU, model.KeyWriteCeiling}
	l := writes
	if reads.share() > writes.share() {
		l = reads
	}
	// A write that one key refuses is lost to all the keys that it touches. Only that one is marked.
	if k.Throttled == 0 && l.share() <= 1 {
		l.served = l.wanted
	}
	return l
}

// drawHeat draws the last frame. The ceiling is always in the same column, so
// that one run can be compared with the next by eye.
func drawHeat(th *theme.Theme, s Scene, width, height int) []string {
	frame := s.Frames[len(s.Frames)-1]
	loads := make([]load, len(frame.Heat))
	for i, k := range frame.Heat {
		loads[i] = loadOf(k)
	}
	slices.SortStableFunc(loads, func(a, b load) int { return cmp.Compare(b.share(), a.share()) })

	const figuresWidth = 17
	nameWidth := min(34, width*3/10)
	barWidth := max(4, width-nameWidth-figuresWidth-2)
	mark := barWidth * 2 / 3
	summary := heatSummary(th, s.Frames, width)
	if len(loads) == 0 {
		return []string{summary}
	}
	ceiling := fmt.Sprintf("ceiling %s %s/s ┐", text.Units(loads[0].ceiling), loads[0].unit)
	legend := th.Bad.Render("×") + th.Muted.Render(" refused")
	lines := []string{summary, th.Muted.Render(draw.Right(ceiling, nameWidth+mark+2)+" ") + legend}
	// Beside a hot key, the many that are barely touched are only noise.
	notable := slices.IndexFunc(loads, func(l load) bool { return l.share() < negligible && loads[0].share() >= negligible })
	if notable < 0 {
		notable = len(loads)
	}
	shown := min(notable, max(height-len(lines), 1))
	if shown < len(loads) && shown > 1 && len(lines)+shown == height {
		shown--
	}
	for _, l := range loads[:shown] {
		figures := fmt.Sprintf("%s %s %3.0f%%", text.Count(int(math.Round(l.wanted))), l.unit, 100*l.share())
		name := draw.Fit(draw.ClipMiddle(l.name, nameWidth), nameWidth)
		lines = append(lines, name+" "+l.bar(th, mark, barWidth)+" "+draw.Right(figures, figuresWidth))
	}
	if shown == notable && shown < len(loads) {
		return append(lines, th.Muted.Render("every other key is under 1% of its ceiling"))
	}
	if rest := loads[shown:notable]; len(rest) > 0 {
		var shares []float64
		for _, l := range rest[:min(len(rest), barWidth)] {
			shares = append(shares, l.share())
		}
		name := draw.Fit(fmt.Sprintf("next %d busiest", len(shares)), nameWidth)
		lines = append(lines, th.Muted.Render(name)+" "+th.Good.Render(text.Spark(shares)))
	}
	return lines
}

func (l load) bar(th *theme.Theme, mark, width int) string {
	style := th.Good
	if l.wanted > l.served || l.share() > 1 {
		style = th.Warn
	}
	full := l.ceiling * float64(width-1) / float64(mark)
	served, wanted := draw.Cells(l.served, full, width-1), draw.Cells(l.wanted, full, width-1)
	if l.wanted > l.served {
		served = min(served, wanted-1)
	}
	part := func(from, to int) string {
		within := func(n int) int { return max(from, min(n, to)) }
		return style.Render(draw.Repeat("■", within(served)-from)) +
			th.Bad.Render(draw.Repeat("×", within(wanted)-within(served))) +
			th.Line.Render(draw.Repeat("·", to-within(wanted)))
	}
	return part(0, mark) + "│" + part(mark, width-1)
}

func heatSummary(th *theme.Theme, frames []history.Frame, width int) string {
	frame := frames[len(frames)-1]
	line := text.Plural(frame.Requests, "request") + " · "
	if frame.Millis > 0 {
		line = fmt.Sprintf("%.1f s · %s", float64(frame.Millis)/1000, line)
	}
	if frame.Throttled == 0 {
		return line + th.Good.Render("none throttled")
	}
	line += th.Bad.Bold(true).Render(text.Count(frame.Throttled) + " throttled")
	var shares []float64
	for i := 1; i < len(frames); i++ {
		sent := max(1, frames[i].Requests-frames[i-1].Requests)
		shares = append(shares, float64(frames[i].Throttled-frames[i-1].Throttled)/float64(sent))
	}
	return line + " " + th.Bad.Render(text.Spark(last(shares, width-draw.Width(line)-1)))
}
