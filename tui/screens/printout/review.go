package printout

import (
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"

	"ddblab/checks/scorecard"
	"ddblab/internal/app/review"
	"ddblab/internal/base/text"
	"ddblab/tui/views/draw"
	"ddblab/tui/views/pictures"
)

// mostShapes bounds the grammars shown for one key; the JSON has them all.
const mostShapes = 6

// DesignReview adds the measures, and last the findings, which stay on the screen.
func (p *Page) DesignReview(r *review.Report) {
	for _, table := range r.Tables {
		for _, m := range table.All() {
			p.measure(table, m)
		}
	}
	if r.Scorecard != nil {
		width := min(p.width, widest) - 2
		p.section("Patterns")
		p.add(draw.Prefix("  ", "  ", pictures.Scorecard(p.theme, r.Scorecard, width))...)
		p.section("Bill")
		p.add(draw.Prefix("  ", "  ", pictures.Bill(p.theme, pictures.Month{List: r.Bill.Prices, Bill: r.Bill.Lines}, width))...)
	}
	p.bullets("About your files", r.Warnings)
	p.bullets("Limits of this review", r.Limits)
	p.findings(r)
}

func (p *Page) section(title string) {
	p.Gap()
	p.add(p.theme.Title.Render(text.OneLine(title)))
}

func (p *Page) bullets(title string, lines []string) {
	if len(lines) > 0 {
		p.section(title)
	}
	for _, line := range lines {
		p.hang("  - ", text.OneLine(line))
	}
}

func (p *Page) measure(table *review.Table, m *review.Measure) {
	row := func(label, format string, args ...any) {
		p.hang("  "+p.theme.Muted.Render(draw.Fit(label, 14)), text.OneLine(fmt.Sprintf(format, args...)))
	}
	isTable := m == &table.Measure
	if isTable {
		p.section("Table " + m.Name)
		row("Items", "%s", text.Count(m.Items))
	} else {
		p.section(m.Kind + " " + table.Name + "/" + m.Name)
		row("Projection", "%s %s", m.Projection, strings.Join(m.NonKey, ", "))
		if table.Items > 0 {
			row("Members", "%s of %s%s", text.Count(m.Items), text.Plural(table.Items, "item"), sparseness(m))
		}
	}
	for _, key := range m.PartitionKey {
		row("Partition key", "%s", grammars(key))
	}
	for _, key := range m.SortKey {
		row("Sort key", "%s", grammars(key))
	}
	if m.Items == 0 {
		return
	}
	if table.Items >= review.EnoughItems && m.Keys > 1 {
		row("Cardinality", "%s; the largest has %.1f times the mean number of items", text.Plural(m.Keys, "partition key value"), m.Skew)
	} else {
		row("Cardinality", "%s", text.Plural(m.Keys, "partition key value"))
	}
	if hot := m.Hottest; hot != nil {
		const ceiling = "It reaches its ceiling at about %s inserts a second, which is %s into the table if they fall as these items do."
		limit := fmt.Sprintf(ceiling, text.Count(hot.KeyWrites), text.Count(hot.TableWrites))
		row("Hottest key", "%q, with %s. %s %s", hot.Key, text.Plural(hot.Items, "item"), limit, hot.Why)
	} else if table.Items >= review.EnoughItems && m.Kind != "LSI" {
		row("Hottest key", "none has enough items to stand out")
	}
	if isTable && len(table.Indexes) > 0 {
		times := table.WriteAmplification
		row("Mean insert", "%s WCU, and %s with its indexes (%.1f times)", text.Units(m.InsertWCU), text.Units(m.InsertWCU*times), times)
	} else if isTable {
		row("Mean insert", "%s WCU", text.Units(m.InsertWCU))
	} else {
		row("Mean insert", "adds %s WCU", text.Units(m.InsertWCU))
	}
	row("Storage", "%s as billed; the mean size is %s", review.Size(m.StoredBytes), review.Size(m.Bytes/int64(m.Items)))
}

func sparseness(m *review.Measure) string {
	switch {
	case m.Share == 1 || m.Share == 0:
		return ""
	case m.Share < 0.01:
		return " (under 1%, sparse)"
	}
	return fmt.Sprintf(" (%.0f%%, sparse)", min(99, 100*m.Share))
}

func grammars(key scorecard.Key) string {
	var shapes []string
	for _, grammar := range key.Grammars[:min(len(key.Grammars), mostShapes)] {
		shapes = append(shapes, text.Cut(grammar.Shape, 80))
	}
	if more := len(key.Grammars) - len(shapes); more > 0 {
		shapes = append(shapes, fmt.Sprintf("and %s more", text.Count(more)))
	}
	return strings.TrimSuffix(key.Name+": "+strings.Join(shapes, ", "), ": ")
}

func (p *Page) findings(r *review.Report) {
	p.findingList(r.Findings, len(r.Limits) > 0)
	if r.Scorecard == nil {
		p.hang("", "To judge your queries and get a bill, add --patterns FILE. `"+p.program+" review --help` has an example.")
	}
}

func (p *Page) findingList(findings []review.Finding, limited bool) {
	styles := map[review.Level]lipgloss.Style{review.Error: p.theme.Bad, review.Warning: p.theme.Warn, review.Note: p.theme.Info}
	counts := map[review.Level]int{}
	for i, f := range findings {
		if counts[f.Level]++; i == 0 {
			p.section("Findings")
		} else {
			p.Gap()
		}
		level := styles[f.Level].Bold(true).Render(string(f.Level))
		p.hang("  "+level+" "+p.theme.Strong.Render(f.Rule)+"  ", text.OneLine(f.Where()))
		p.hang("    ", f.Evidence)
		p.hang("    "+p.theme.Muted.Render("Remedy "), f.Remedy)
		p.add("    " + p.theme.Muted.Render("Lab    ") + p.theme.Code.Render(text.Safe(p.program+" show "+f.Lab)))
	}
	var totals []string
	for _, level := range review.Levels() {
		if counts[level] > 0 {
			totals = append([]string{text.Plural(counts[level], string(level))}, totals...)
		}
	}
	switch p.Gap(); {
	case len(totals) > 0:
		p.Say("%s.", text.List(totals))
	case limited:
		p.Say("No findings, within the limits above.")
	default:
		p.Say("No findings.")
	}
}
