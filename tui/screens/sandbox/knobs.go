package sandbox

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"ddblab/internal/app/playground/sandbox"
	"ddblab/internal/base/text"
	"ddblab/labs"
	"ddblab/tui/views/draw"
	"ddblab/tui/widgets/keys"
	"ddblab/tui/widgets/screen"
)

const (
	lagKnob = iota
	rateKnob
	tableKnob
	knobCount
)

var (
	lags  = []time.Duration{0, time.Second / 10, time.Second / 2, time.Second, 2 * time.Second, 5 * time.Second, 10 * time.Second}
	rates = []int{0, 10, 100, 500, 1000, 2000, 3000, sandbox.MaxRate}
)

func (s *Screen) pressKnobs(press tea.KeyPressMsg) tea.Cmd {
	switch {
	case keys.Up.Is(press):
		s.knob = max(s.knob-1, 0)
	case keys.Down.Is(press):
		s.knob = min(s.knob+1, knobCount-1)
	case keys.Left.Is(press):
		return s.turn(s.knob, -1)
	case keys.Right.Is(press):
		return s.turn(s.knob, 1)
	}
	return nil
}

func (s *Screen) turn(knob, by int) tea.Cmd {
	var err error
	switch load := s.box.Load.State(); knob {
	case lagKnob:
		s.box.Engine.SetLag(notch(lags, s.box.Engine.Lag(), by))
	case rateKnob:
		if s.box.Engine.Definition(load.Table) == nil {
			load.Table = s.box.Largest()
		}
		if err = s.box.Load.Set(load.Table, notch(rates, load.Rate, by)); err == nil && load.Rate == 0 && by > 0 {
			s.bench.Open(labs.PictureHeat)
		}
	case tableKnob:
		var names []string
		for _, t := range s.box.Engine.Tables() {
			names = append(names, t.Name)
		}
		if len(names) > 0 {
			err = s.box.Load.Set(notch(names, load.Table, by), load.Rate)
		}
	}
	return tea.Batch(s.bench.Refresh(), screen.Report(err))
}

// notch is the next of the sorted settings above or below the present one, which need not be among them.
func notch[T cmp.Ordered](settings []T, present T, by int) T {
	at, found := slices.BinarySearch(settings, present)
	if found || by < 0 {
		at += by
	}
	return settings[max(0, min(at, len(settings)-1))]
}

func rateText(rate int) string {
	if rate == 0 {
		return "off"
	}
	return text.Count(rate) + "/s"
}

func (s *Screen) drawKnobs(width int) []string {
	load := s.box.Load.State()
	sent := "deletes its items and puts them back"
	if load.Rate > 0 {
		sent = fmt.Sprintf("%s sent, %s throttled", text.Plural(load.Sent, "write"), text.Count(load.Throttled))
	}
	var lines []string
	for i, row := range [knobCount][3]string{
		lagKnob:   {"Lag", s.box.Engine.Lag().String(), "until a write reaches a global index"},
		rateKnob:  {"Load", rateText(load.Rate), sent},
		tableKnob: {"Table", load.Table, "that takes the load"},
	} {
		marker, value := "  ", "◂ "+draw.Fit(row[1], min(max(8, len(load.Table)), width/3))+" ▸"
		if i == s.knob && s.focus == knobsPane {
			marker, value = "▸ ", s.th.Selected.Render(value)
		}
		lines = append(lines, draw.Clip(marker+draw.Fit(row[0], 6)+value+"  "+s.th.Muted.Render(row[2]), width))
	}
	return lines
}
