package printout

import (
	"fmt"
	"strings"

	"ddblab/internal/app/rehearsal"
	"ddblab/internal/base/text"
	"ddblab/tui/views/draw"
)

// mostRequests bounds the shapes shown; the JSON has them all.
const mostRequests = 20

// Rehearsal adds what `ddblab run` saw, and last the findings, which stay on the screen.
func (p *Page) Rehearsal(r *rehearsal.Report) {
	calls, faults := 0, "the faults off"
	for _, shape := range r.Requests {
		calls += shape.Calls
	}
	if len(r.Faults) > 0 {
		faults = fmt.Sprintf("%s (seed %d)", text.List(r.Faults), r.Seed)
	}
	p.add("")
	p.hang(p.theme.Title.Render("ddblab")+" ", fmt.Sprintf("saw %s, with %s.", text.Plural(calls, "request"), faults))
	if calls > 0 {
		p.requests(r.Requests)
	}
	p.bullets("Limits of this run", r.Limits)
	p.findingList(r.Findings, len(r.Limits) > 0)
}

func (p *Page) requests(shapes []*rehearsal.Shape) {
	rows := [][]string{{"Request", "Calls", "Read/returned", "RCU", "WCU", "$/million"}}
	for _, s := range shapes[:min(len(shapes), mostRequests)] {
		name, ratio := text.OneLine(strings.TrimSuffix(s.Name()+": "+s.Condition, ": ")), ""
		if s.Read > 0 {
			ratio = text.Units(s.ReadPerReturned)
		}
		price := text.Dollars(s.DollarsPerMillion)
		rows = append(rows, []string{name, text.Count(s.Calls), ratio, text.Units(s.RCU), text.Units(s.WCU), price})
	}
	p.Gap()
	p.add(draw.Prefix("  ", "  ", draw.Table(p.theme, rows, min(p.width, widest)-2, 1, 2, 3, 4, 5))...)
	if more := len(shapes) - mostRequests; more > 0 {
		p.hang("  ", fmt.Sprintf("--json FILE also lists the %s that cost less.", text.Plural(more, "shape")))
	}
}
