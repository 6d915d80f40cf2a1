package browser

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"ddblab/internal/base/lists"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/schema"
	"ddblab/internal/dynamo/engine/store"
	"ddblab/tui/views/draw"
	"ddblab/tui/views/rows"
	"ddblab/tui/widgets/keys"
)

const (
	chromeRows = 5 // the heading, the keys, the column names, the last request and the position
	gutter     = 5 // the cursor, the mark and the bracket around a partition key's rows
)

func (b *Browser) rows() int { return max(1, b.height-chromeRows) }

// View draws the rows around the cursor, or the open item.
func (b *Browser) View() []string {
	if b.detail != nil {
		return b.detail.View()
	}
	table, index, total := b.locate()
	switch {
	case b.engine == nil:
		return []string{b.th.Muted.Render("The tables are not ready yet.")}
	case table == nil:
		return draw.Styled(b.th.Muted, "There are no tables yet. When you create one, it appears here.", b.width)
	}
	lines := []string{b.heading(index, total), draw.Clip(b.th.Muted.Render(rows.Roles(index.Keys)), b.width)}
	if total == 0 {
		why := "The table has no items yet. When you put one, it appears here."
		if index.Name != "" {
			why = "Nothing is here. An item is in this index only if it has " + text.List(index.Names()) + "."
		}
		return append(lines, draw.Wrap(rows.Line(why), b.width)...)
	}
	lines = append(lines, b.grid(table, index)...)
	return append(draw.Block(lines, b.width, b.height-2), draw.Clip(b.legend(), b.width), b.position(index, total))
}

func (b *Browser) heading(index *schema.Index, total int) string {
	name, about := b.place.table, "table · "+text.Plural(total, "item")
	if index.Name != "" {
		kind := "GSI"
		if index.Local {
			kind = "LSI"
		}
		_, inTable := b.engine.Window(b.place.table, "", 0, 0)
		name += " › " + index.Name
		about = fmt.Sprintf("%s, %s · %s of %s", kind, index.Projection, text.Count(total), text.Plural(inTable, "item"))
	}
	place := ""
	if all := b.places(); len(all) > 1 {
		place = fmt.Sprintf(" ◂ %d/%d ▸", slices.Index(all, b.place)+1, len(all))
	}
	return draw.Spread(b.th.Title.Render(name)+"  "+b.th.Muted.Render(about), b.th.Muted.Render(place), b.width)
}

// grid draws the column names and the rows in view.
func (b *Browser) grid(table *schema.Table, index *schema.Index) []string {
	// One more row at each end tells whether a partition key goes on out of sight.
	from := max(0, b.top-1)
	around, _ := b.engine.Entries(b.place.table, b.place.index, from, b.rows()+2)
	skip := min(b.top-from, len(around))
	entries := around[skip:min(len(around), skip+b.rows())]
	partition := index.Names()[:len(index.Partition)]
	together := func(i, j int) bool {
		return i >= 0 && j < len(around) && around[i].Item.Pick(partition).Equal(around[j].Item.Pick(partition))
	}
	items := lists.Map(entries, func(e store.Entry) item.Item { return e.Item })
	grid := rows.NewGrid(items, table, index.Name, b.last.Request)
	if b.column >= grid.Others() {
		b.column = 0
	}
	lines, next := grid.Draw(b.th, b.width-gutter, b.column)
	b.next = next
	lines[0] = draw.Spaces(gutter) + lines[0]
	for i, entry := range entries {
		at := skip + i
		edge := bracket(together(at-1, at), together(at, at+1))
		symbol, style := rows.Mark(b.th, b.trail.Outcome(b.place.table, b.place.index, entry.Key))
		if b.top+i == b.at {
			lines[i+1] = b.th.Selected.Render(draw.Fit("▸"+symbol+" "+edge+" "+ansi.Strip(lines[i+1]), b.width))
		} else {
			lines[i+1] = " " + style.Render(symbol) + " " + b.th.Accent.Render(edge) + " " + lines[i+1]
		}
	}
	if hidden := grid.Others() - (next - b.column); hidden > 0 {
		b.hidden = keys.Line(b.th, b.width, keys.Columns.As(text.Plural(hidden, "more column")))
	} else {
		b.hidden = ""
	}
	return lines
}

func bracket(withAbove, withBelow bool) string {
	switch {
	case withAbove && withBelow:
		return "│"
	case withAbove:
		return "└"
	case withBelow:
		return "┌"
	}
	return "╶"
}

// legend says what the last request did, and so what the marks mean.
func (b *Browser) legend() string {
	if b.last.Number == 0 {
		return b.th.Muted.Render("After a request, the rows that it read or wrote are marked here.")
	}
	what := "Last " + b.last.Request.Op
	if b.last.Several || b.last.Request.Op == "ExecuteStatement" { // a learner who typed SQL may not know that name
		what = "Last command"
	}
	if first := b.last.First; (place{first.Table, first.Index}) != b.place {
		what += ", on " + cmp.Or(first.Index, first.Table)
	}
	return b.th.Strong.Render(what+":") + " " + b.last.Draw(b.th)
}

func (b *Browser) position(index *schema.Index, total int) string {
	if b.finding {
		names := index.Names()[:len(index.Partition)]
		prompt := b.th.Accent.Render("Go to " + rows.Line(strings.Join(names, ", ")) + ": ")
		return draw.Clip(prompt+rows.Line(b.typed)+b.th.Selected.Render(" "), b.width)
	}
	first, end := b.collection(index, b.current())
	where := fmt.Sprintf("Row %s of %s · %s with this partition key", text.Count(b.at+1), text.Count(total), text.Count(end-first))
	return draw.Spread(b.th.Muted.Render(where), b.hidden, b.width)
}

// describe shows one entry in full, and which indexes its item is in.
func (b *Browser) describe(table *schema.Table, entry item.Item, width int) []string {
	title := b.th.Title.Render("As " + cmp.Or(b.place.index, table.Name) + " holds it")
	lines := []string{title + "  " + b.th.Muted.Render(text.Plural(entry.Size(), "byte"))}
	for _, a := range entry {
		name, kind := b.th.Strong.Render(rows.Line(a.Name)), b.th.Muted.Render(a.Value.Kind().String())
		lines = append(lines, draw.Hang("  ", name+" "+kind+" "+rows.Line(a.Value.Quoted()), width)...)
	}
	whole := b.engine.Peek(table.Name, "", entry)
	if whole == nil {
		return append(lines, "The table no longer has this item.")
	}
	for _, index := range table.Indexes {
		marker, words := b.th.Muted.Render("○ "), "not in "+index.Name+": "+whyNot(index, whole)
		if held := b.engine.Peek(table.Name, index.Name, whole); held != nil {
			marker = b.th.Good.Render("✓ ")
			words = fmt.Sprintf("in %s, with %d of %s", index.Name, len(held), text.Plural(len(whole), "attribute"))
		}
		lines = append(lines, draw.Hang(marker, rows.Line(words), width)...)
	}
	return lines
}

func whyNot(index *schema.Index, it item.Item) string {
	for _, key := range index.All() {
		if value, ok := it.Get(key.Name); !ok {
			return "it has no " + key.Name
		} else if value.Kind() != key.Kind {
			return fmt.Sprintf("%s is of type %s, not %s", key.Name, value.Kind(), key.Kind)
		}
	}
	return "a key is empty or too long"
}
