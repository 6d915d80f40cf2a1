package rows

import (
	"slices"
	"strings"

	"ddblab/internal/base/lists"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/partiql"
	"ddblab/internal/dynamo/engine/schema"
	"ddblab/internal/runtime/console"
	"ddblab/internal/runtime/console/doc"
	"ddblab/tui/views/draw"
	"ddblab/tui/views/theme"
)

const (
	// A list of more than mostRows items is cut to its first cutRows.
	mostRows, cutRows = 8, 5
	// The columns of a single item go on over as many as mostBands pairs of lines.
	mostBands     = 4
	mostFactLines = 4
	longestToken  = 24
)

// Drawing draws a part of a reply. It holds only what it shows, so that a large reply can be freed.
type Drawing = func(th *theme.Theme, width int) []string

// fact is a member of a reply, under the name that the JSON gives it.
type fact struct{ name, value string }

// Brief returns the short form of a reply: its items as rows, then its other members on a line.
func Brief(reply console.Reply, definition func(table string) *schema.Table) Drawing {
	table, index := api.Target(reply.Request)
	if statement := partiql.First(reply.Request); statement != nil {
		table, index = statement.Table, statement.Index
	}
	var parts []Drawing
	var facts []fact
	list := func(table string, values []any) {
		parts = append(parts, listed(values, definition(table), index, reply.Request))
	}
	for _, m := range reply.Document.Members {
		values, _ := m.Value.([]any)
		object, _ := m.Value.(*doc.Object)
		switch {
		case m.Value == nil:
		case m.Key == "Items" && len(values) == 0 && partiql.WritesItems(reply.Request):
			parts = append(parts, said("Done."))
		case m.Key == "Items":
			list(table, values)
		case m.Key == "Item":
			list(table, []any{object})
		case m.Key == "Attributes":
			parts = append(parts, said(m.Key))
			list(table, []any{object})
		case m.Key == "Responses" && object != nil:
			for _, from := range object.Members {
				values, _ = from.Value.([]any)
				parts = append(parts, said("From "+from.Key))
				list(from.Key, values)
			}
		case m.Key == "Responses" && len(values) > 0 && !slices.ContainsFunc(values, lacksItem):
			list(table, lists.Map(values, func(v any) any { return member(v, "Item") }))
		case (m.Key == "Table" || m.Key == "TableDescription") && object != nil:
			parts = append(parts, described(object)...)
		case m.Key == "NextToken":
			facts = append(facts, fact{m.Key, text.Cut(compact(m.Value), longestToken)})
		case m.Key == "LastEvaluatedKey":
			facts = append(facts, fact{m.Key, Line(parse(m.Value).String())})
		default:
			facts = append(facts, fact{m.Key, compact(m.Value)})
		}
	}
	if facts != nil {
		parts = append(parts, stated("", facts))
	}
	return func(th *theme.Theme, width int) (lines []string) {
		for _, part := range parts {
			lines = append(lines, part(th, width)...)
		}
		return lines
	}
}

func lacksItem(response any) bool { return member(response, "Item") == nil }

// member follows a path of names, and is nil where that ends.
func member(v any, path ...string) any {
	for _, name := range path {
		object, ok := v.(*doc.Object)
		if !ok || object == nil {
			return nil
		}
		v = object.Get(name)
	}
	return v
}

func parse(v any) item.Item {
	it, _ := item.ParseJSON(doc.JSON(v, doc.Style{})) // an item with no attributes is drawn as an empty row
	return it
}

func said(words string) Drawing {
	return func(th *theme.Theme, width int) []string { return draw.Styled(th.Muted, Line(words), width) }
}

func listed(values []any, table *schema.Table, index string, request api.Request) Drawing {
	total := len(values)
	if total == 0 {
		return said("No items.")
	} else if total > mostRows {
		values = values[:cutRows]
	}
	g := NewGrid(lists.Map(values, parse), table, index, request)
	if len(g.columns) == 0 {
		return said(text.Plural(total, "item") + ", with none of the attributes that were asked for.")
	}
	return func(th *theme.Theme, width int) []string {
		lines, next := g.Draw(th, width, 0)
		rest := Grid{columns: g.columns[g.keys:], rows: g.rows}
		for bands := 1; total == 1 && bands < mostBands && next < g.Others(); bands++ {
			var band []string
			band, next = rest.Draw(th, width-gap, next)
			lines = append(lines, draw.Prefix(th.Muted.Render("… "), draw.Spaces(gap), band)...)
		}
		var more []string
		if total > g.rows {
			more = append(more, text.Plural(total-g.rows, "more item"))
		}
		if next < g.Others() {
			names := lists.Map(rest.columns[next:], func(c column) string { return c.name })
			more = append(more, text.Plural(len(names), "more column")+": "+strings.Join(names, ", "))
		}
		if more != nil {
			lines = append(lines, th.Muted.Render(draw.Spread("… "+strings.Join(more, ", "), "ctrl+d data, ctrl+y JSON", width)))
		}
		return lines
	}
}

// stated draws facts side by side, and breaks the line between them where it can.
func stated(indent string, facts []fact) Drawing {
	return func(th *theme.Theme, width int) []string {
		var lines []string
		width -= len(indent)
		for _, f := range facts {
			part := th.Muted.Render(f.name) + " " + f.value
			if n := len(lines) - 1; n >= 0 && draw.Width(lines[n]+" · "+part) <= width {
				lines[n] += th.Muted.Render(" · ") + part
				continue
			}
			wrapped := draw.Wrap(part, width)
			if len(wrapped) > mostFactLines {
				wrapped = append(wrapped[:mostFactLines-1], th.Muted.Render(draw.Clip("… and more (ctrl+y JSON)", width)))
			}
			lines = append(lines, wrapped...)
		}
		return draw.Prefix(indent, indent, lines)
	}
}

// compact writes a value on one line, without quotes, and cuts long lists.
func compact(v any) string {
	switch v := v.(type) {
	case *doc.Object:
		parts := lists.Map(v.Members, func(m doc.Member) string { return m.Key + ": " + compact(m.Value) })
		return Line("{" + strings.Join(parts, ", ") + "}")
	case []any:
		parts := lists.Map(v[:min(len(v), mostRows)], compact)
		if len(v) > mostRows {
			parts = append(parts, "… "+text.Count(len(v)-mostRows)+" more")
		}
		return Line("[" + strings.Join(parts, ", ") + "]")
	case int64:
		return text.Count(int(v))
	}
	return Line(doc.Text(v))
}
