package scorecard

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ddblab/internal/base/lists"
	"ddblab/internal/base/markup"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/prices"
)

// mostGrammars bounds the shapes listed for one key.
const mostGrammars = 8

// Markdown is the access-pattern table, then a contract for each table and index.
func (c *Card) Markdown(title string, list prices.List) string {
	var page strings.Builder
	fmt.Fprintf(&page, "# %s\n\n## Access patterns\n\n", markup.Escape(title))
	page.WriteString(markup.Header("Pattern", "What", "Order", "Page size", "Freshness", "Cardinality", "Calls a second", "At the peak"))
	for _, r := range c.Rows {
		page.WriteString(askedRow(r))
	}
	page.WriteString("\n## How each is served\n\nCosts are means per call. Heat is projected from a sample to the peak rate.\n\n")
	page.WriteString(markup.Header("Pattern", "Table or index", "Request", "Read per row", "RCU", "WCU", "Hottest key", "Result"))
	for _, r := range c.Rows {
		page.WriteString(servedRow(r))
	}
	bill := list.Bill(c.Usage)
	source := markup.Escape(list.Region + " " + list.Date)
	fmt.Fprintf(&page, "\n## Contracts\n\nA month on demand comes to %s (prices: %s).\n", text.Dollars(bill.Total()), source)
	for i, contract := range c.Contracts {
		contract.write(&page, bill[i])
	}
	return page.String()
}

func askedRow(r Row) string {
	size := ""
	if r.PageSize > 0 {
		size = text.Count(r.PageSize)
	}
	described := lists.Map([]string{r.Title, r.Order, size, r.Freshness, r.Cardinality}, markup.Escape)
	rates := []string{text.Units(r.Rate), text.Units(cmp.Or(r.PeakRate, r.Rate))}
	return markup.Row(slices.Concat([]string{markup.Code(r.Name)}, described, rates)...)
}

func servedRow(r Row) string {
	request := []string{markup.Code(r.Name), markup.Escape(r.Via()), markup.Code(r.Condition())}
	costs := lists.Map([]float64{r.ReadPerReturned, r.RCU, r.WCU}, text.Units)
	result := []string{heatCell(r.Hottest, r.Thin || r.Calls == 0), string(r.Status)}
	return markup.Row(slices.Concat(request, costs, result)...)
}

func (c Contract) write(page *strings.Builder, price prices.Line) {
	kind, freshness := "Table", "Strong with `ConsistentRead`, otherwise eventual"
	if c.Local {
		kind = "Local index"
	} else if c.Index != "" {
		kind, freshness = "Global index", "Eventual, with no bound on the lag"
	}
	fmt.Fprintf(page, "\n### %s %s\n\n", kind, markup.Escape(c.Name()))
	page.WriteString(markup.Header("Term", "Value"))
	term := func(name, value string) { page.WriteString(markup.Row(name, value)) }
	for _, key := range c.PartitionKey {
		term("Partition key", key.cell())
	}
	for _, key := range c.SortKey {
		term("Sort key", key.cell())
	}
	members := text.Plural(c.Members, "item")
	if c.Index != "" {
		term("Projection", strings.TrimSpace(c.Projection+" "+codes(c.NonKey, "")))
		members = fmt.Sprintf("%s of the table's %s", text.Count(c.Members), text.Plural(c.TableItems, "item"))
	}
	term("Members measured", fmt.Sprintf("%s, %s bytes on average", members, text.Count(int(c.Bytes)/max(1, c.Members))))
	term("Read by", codes(c.Readers, "No pattern"))
	term("Written by", codes(c.Writers, "No pattern"))
	term("Freshness", freshness)
	term("Hottest key", heatCell(c.Hottest, c.Thin))
	writes, reads, storage := text.Dollars(price.Writes), text.Dollars(price.Reads), text.Dollars(price.Storage)
	term("A month", fmt.Sprintf("%s: writes %s, reads %s, storage %s", text.Dollars(price.Total()), writes, reads, storage))
}

func (k Key) cell() string {
	var shapes []string
	for _, grammar := range k.Grammars[:min(len(k.Grammars), mostGrammars)] {
		shapes = append(shapes, grammar.Shape)
	}
	listed := markup.Code(k.Name) + ": " + codes(shapes, "no values")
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
		return markup.Escape(h.String()) + "; a split could help"
	}
	return markup.Escape(h.String()) + "; no split can help"
}

func codes(names []string, none string) string {
	return cmp.Or(strings.Join(lists.Map(names, markup.Code), ", "), none)
}
