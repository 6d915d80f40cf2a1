package scorecard

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/prices"
)

// mostGrammars bounds the shapes listed for one key.
const mostGrammars = 8

// Markdown is the access-pattern table, then a contract for each table and index.
func (c *Card) Markdown(title string, list prices.List) string {
	var page strings.Builder
	fmt.Fprintf(&page, "# %s\n\n## Access patterns\n\n", Escape(title))
	table(&page, "Pattern", "What", "Order", "Page size", "Freshness", "Cardinality", "Calls a second", "At the peak")
	for _, r := range c.Rows {
		size := ""
		if r.PageSize > 0 {
			size = text.Count(r.PageSize)
		}
		line(&page, code(r.Name), Escape(r.Title), Escape(r.Order), size, Escape(r.Freshness), Escape(r.Cardinality), text.Units(r.Rate), text.Units(cmp.Or(r.PeakRate, r.Rate)))
	}
	page.WriteString("\n## How each is served\n\nCosts are means per call. Heat is projected from a sample to the peak rate.\n\n")
	table(&page, "Pattern", "Table or index", "Request", "Read per row", "RCU", "WCU", "Hottest key", "Result")
	for _, r := range c.Rows {
		line(&page, code(r.Name), Escape(r.Via()), code(r.Condition()), text.Units(r.ReadPerReturned), text.Units(r.RCU), text.Units(r.WCU), heatCell(r.Hottest, r.Thin || r.Calls == 0), string(r.Status))
	}
	bill := list.Bill(c.Usage)
	fmt.Fprintf(&page, "\n## Contracts\n\nA month on demand comes to %s (prices: %s).\n", Dollars(bill.Total()), Escape(strings.TrimSpace(list.Region+" "+list.Date)))
	for i, contract := range c.Contracts {
		contract.write(&page, bill[i])
	}
	return page.String()
}

// Dollars writes a price to the dollar, or to the cent if it is small.
func Dollars(price float64) string {
	if price < 100 {
		return fmt.Sprintf("$%.2f", price)
	}
	return "$" + text.Count(int(math.Round(price)))
}

func (c Contract) write(page *strings.Builder, price prices.Line) {
	kind, freshness := "Table", "Strong with `ConsistentRead`, otherwise eventual"
	if c.Local {
		kind = "Local index"
	} else if c.Index != "" {
		kind, freshness = "Global index", "Eventual, with no bound on the lag"
	}
	fmt.Fprintf(page, "\n### %s %s\n\n", kind, Escape(c.Name()))
	table(page, "Term", "Value")
	for _, key := range c.PartitionKey {
		line(page, "Partition key", key.cell())
	}
	for _, key := range c.SortKey {
		line(page, "Sort key", key.cell())
	}
	members := text.Plural(c.Members, "item")
	if c.Index != "" {
		line(page, "Projection", strings.TrimSpace(c.Projection+" "+codes(c.NonKey, "")))
		members = fmt.Sprintf("%s of the table's %s", text.Count(c.Members), text.Plural(c.TableItems, "item"))
	}
	line(page, "Members measured", fmt.Sprintf("%s, %s bytes on average", members, text.Count(int(c.Bytes)/max(1, c.Members))))
	line(page, "Read by", codes(c.Readers, "No pattern"))
	line(page, "Written by", codes(c.Writers, "No pattern"))
	line(page, "Freshness", freshness)
	line(page, "Hottest key", heatCell(c.Hottest, c.Thin))
	line(page, "A month", fmt.Sprintf("%s: writes %s, reads %s, storage %s", Dollars(price.Total()), Dollars(price.Writes), Dollars(price.Reads), Dollars(price.Storage)))
}

func (k Key) cell() string {
	var shapes []string
	for _, grammar := range k.Grammars[:min(len(k.Grammars), mostGrammars)] {
		shapes = append(shapes, grammar.Shape)
	}
	listed := code(k.Name) + ": " + codes(shapes, "no values")
	if more := len(k.Grammars) - len(shapes); more > 0 {
		listed += fmt.Sprintf(" and %d more", more)
	}
	return listed
}

func heatCell(h *Heat, thin bool) string {
	switch {
	case h == nil && thin:
		return "unknown"
	case h == nil:
		return h.String()
	case h.Splittable:
		return Escape(h.String()) + "; a split could help"
	}
	return Escape(h.String()) + "; no split can help"
}

func table(page *strings.Builder, headings ...string) {
	line(page, headings...)
	line(page, slices.Repeat([]string{"---"}, len(headings))...)
}

func line(page *strings.Builder, cells ...string) {
	page.WriteString("| " + strings.Join(cells, " | ") + " |\n")
}

func oneLine(s string) string { return text.Safe(text.Squeeze(s)) }

// Escape keeps a user's text from being read as Markdown or HTML.
func Escape(s string) string {
	var escaped strings.Builder
	for _, r := range oneLine(s) {
		if strings.ContainsRune("\\`*_[]<|&", r) {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
	}
	return escaped.String()
}

func code(s string) string {
	if s == "" || strings.ContainsAny(s, "`\\") {
		return Escape(s)
	}
	return "`" + strings.ReplaceAll(oneLine(s), "|", `\|`) + "`"
}

func codes(names []string, none string) string {
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = code(name)
	}
	return cmp.Or(strings.Join(quoted, ", "), none)
}
