// Package rows draws items as rows and columns, and the console's replies in short.
package rows

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/schema"
	"ddblab/tui/views/draw"
	"ddblab/tui/views/theme"
)

const (
	gap = 2
	// A column is cut to no less than narrowest, which holds a timestamp, before other columns are left out.
	narrowest, wide, widest = 20, 30, 120
	// longestValue keeps a 400 KB attribute from slowing a frame.
	longestValue = 2000
)

// Grid is a few items, with a column for each attribute.
type Grid struct {
	columns []column
	keys    int // how many of the first columns are keys
	rows    int
}

type column struct {
	name  string
	types string // empty for a column of strings
	cells []string
	width int
}

// NewGrid puts first the keys of the index, if one is named, and of the table, which may be nil.
// Next come the attributes that the request names, and the keys of other indexes.
func NewGrid(items []item.Item, table *schema.Table, index string, request api.Request) Grid {
	var keys, indexed []string
	if table != nil {
		if ix := table.Index(index); ix != nil {
			keys = ix.Names()
		}
		keys = append(keys, table.Names()...)
		for _, attribute := range table.Attributes {
			indexed = append(indexed, attribute.Name)
		}
	}
	present := map[string]bool{}
	for _, it := range items {
		for _, attribute := range it {
			present[attribute.Name] = true
		}
	}
	g := Grid{rows: len(items)}
	add := func(names []string) {
		for _, name := range names {
			if present[name] {
				g.columns = append(g.columns, newColumn(name, items))
				delete(present, name)
			}
		}
	}
	add(keys)
	g.keys = len(g.columns)
	add(named(request))
	add(indexed)
	chosen := len(g.columns)
	add(slices.Sorted(maps.Keys(present)))
	// Wide columns go last, where they push out the fewest others.
	slices.SortStableFunc(g.columns[chosen:], func(a, b column) int { return min(a.width/wide, 1) - min(b.width/wide, 1) })
	return g
}

var word = regexp.MustCompile(`[#:]?\w+`)

// named lists words among which are the attributes that a request filters by or updates.
func named(request api.Request) []string {
	var expression string
	var names map[string]string
	switch in := request.Input.(type) {
	case *api.QueryInput:
		expression, names = in.FilterExpression, in.ExpressionAttributeNames
	case *api.ScanInput:
		expression, names = in.FilterExpression, in.ExpressionAttributeNames
	case *api.UpdateItemInput:
		expression, names = in.UpdateExpression, in.ExpressionAttributeNames
	case *api.ExecuteStatementInput:
		expression = in.Statement
	}
	words := word.FindAllString(expression, -1)
	for i, w := range words {
		words[i] = cmp.Or(names[w], w)
	}
	return words
}

func newColumn(name string, items []item.Item) column {
	c := column{name: Line(text.Cut(name, widest))}
	var kinds []string
	for _, it := range items {
		if value, ok := it.Get(name); ok && !slices.Contains(kinds, value.Kind().String()) {
			kinds = append(kinds, value.Kind().String())
		}
	}
	if slices.Sort(kinds); !slices.Equal(kinds, []string{"S"}) {
		c.types = " (" + strings.Join(kinds, "/") + ")"
	}
	c.width = draw.Width(c.name + c.types)
	for _, it := range items {
		value, _ := it.Get(name)
		shown := value.String()
		if len(kinds) > 1 || value.Kind() == item.S && misleads(shown) {
			shown = value.Quoted()
		}
		shown = Line(text.Cut(shown, widest))
		c.cells, c.width = append(c.cells, shown), max(c.width, draw.Width(shown))
	}
	return c
}

// misleads reports whether a string without its quotes would look like another type, another string, or nothing.
func misleads(s string) bool {
	_, err := strconv.ParseFloat(s, 64)
	return err == nil || s != strings.TrimSpace(s) || slices.Contains([]string{"", "true", "false", "null"}, s)
}

// Others is the number of columns that are not keys.
func (g Grid) Others() int { return len(g.columns) - g.keys }

// Draw returns the column names and then a line for each item. It shows the keys, and as many
// as fit of the other columns from number from. Next is the first of those that it left out.
func (g Grid) Draw(th *theme.Theme, width, from int) (lines []string, next int) {
	shown := slices.Concat(g.columns[:g.keys], g.columns[g.keys+from:])
	widths := fit(shown, g.keys, width)
	lines = make([]string, g.rows+1)
	for c, room := range widths {
		col, heading := shown[c], th.Strong
		if c < g.keys {
			heading = th.Title
		}
		name := heading.Render(draw.Clip(col.name, max(1, room-len(col.types)))) + th.Muted.Render(col.types)
		lines[0] += draw.Fit(name, room) + draw.Spaces(gap)
		for r, cell := range col.cells {
			switch {
			case c < g.keys:
				cell = draw.ClipMiddle(cell, room)
			case col.types == " (N)":
				cell = draw.Right(cell, room)
			}
			lines[r+1] += draw.Fit(cell, room) + draw.Spaces(gap)
		}
	}
	for i, line := range lines {
		lines[i] = draw.Clip(strings.TrimRight(line, " "), width)
	}
	return lines, from + len(widths) - g.keys
}

// fit gives a width to each key, and to as many of the other columns as there is room for, but at least one.
func fit(columns []column, keys, width int) []int {
	const leastKey, leastOther = 6, 10
	widths, total := make([]int, len(columns)), -gap
	for i, c := range columns {
		widths[i] = min(c.width, narrowest)
	}
	used := func(n int) (sum int) {
		for _, w := range widths[:n] {
			sum += w + gap
		}
		return sum
	}
	for keys > 0 && used(keys)+min(len(columns)-keys, 1)*leastOther > width+gap && slices.Max(widths[:keys]) > leastKey {
		widths[slices.Index(widths, slices.Max(widths[:keys]))]--
	}
	// Keys tell the rows apart, so they are made whole first, in up to two thirds of the line.
	for i := range keys {
		widths[i] += max(0, min(columns[i].width-widths[i], width*2/3-used(keys)))
	}
	for i := range widths {
		room := width - total - gap
		if i >= keys && widths[i] > room {
			if i > keys {
				widths = widths[:i]
				break
			}
			widths[i] = max(room, 1)
		}
		total += widths[i] + gap
	}
	for i := range widths {
		extra := max(0, min(columns[i].width-widths[i], width-total))
		widths[i], total = widths[i]+extra, total+extra
	}
	return widths
}

// Roles says which attributes are the partition key and the sort key.
func Roles(keys schema.Keys) string {
	names := keys.Names()
	roles := "partition key: " + strings.Join(names[:len(keys.Partition)], ", ")
	if len(keys.Sort) > 0 {
		roles += " · sort key: " + strings.Join(names[len(keys.Partition):], ", ")
	}
	return Line(roles)
}

var flatten = strings.NewReplacer("\n", "↵", "\t", " ")

// Line makes a user's text safe, short enough to draw, and one line.
func Line(s string) string { return flatten.Replace(text.Safe(text.Cut(s, longestValue))) }
