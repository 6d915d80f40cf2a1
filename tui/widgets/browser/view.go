package browser

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/schema"
	"ddblab/tui/views/draw"
)

const (
	chromeRows = 3 // the heading, the column names and the position
	// longestValue keeps a 400 KB attribute from slowing a frame.
	longestValue = 2000
)

func (b *Browser) rows() int { return max(1, b.height-chromeRows) }

// View draws the rows around the cursor, or the open item.
func (b *Browser) View() []string {
	if b.detail != nil {
		return b.detail.View()
	}
	table, index, total := b.locate()
	if table == nil {
		return []string{b.th.Muted.Render("There are no tables.")}
	}
	lines := []string{b.heading(index, total)}
	top := draw.Window(b.at, total, b.rows())
	items, _ := b.engine.Window(b.place.table, b.place.index, top, b.rows())
	if len(items) == 0 {
		why := "The table has no items. Put some in the console, or open a file of items as well."
		if index.Name != "" {
			why = "Nothing is here. An item is in this index only if it has " + text.List(index.Names()) + "."
		}
		return append(lines, draw.Styled(b.th.Muted, oneLine(why), b.width)...)
	}
	lines = append(lines, b.grid(table, index, items, b.at-top)...)
	return append(draw.Block(lines, b.width, b.height-1), b.position(index, total))
}

func (b *Browser) heading(index *schema.Index, total int) string {
	name, about := b.place.table, text.Plural(total, "item")
	if index.Name != "" {
		kind := "GSI"
		if index.Local {
			kind = "LSI"
		}
		_, inTable := b.engine.Window(b.place.table, "", 0, 0)
		name += " › " + index.Name
		about = fmt.Sprintf("%s, %s · %s of %s", kind, index.Projection, text.Count(total), text.Plural(inTable, "item"))
	}
	all := b.places()
	place := fmt.Sprintf(" ◂ %d/%d ▸", slices.Index(all, b.place)+1, len(all))
	return draw.Spread(b.th.Title.Render(name)+"  "+b.th.Muted.Render(about), b.th.Muted.Render(place), b.width)
}

// grid gives each key a column, and the other attributes what is left.
func (b *Browser) grid(table *schema.Table, index *schema.Index, items []item.Item, cursor int) []string {
	names := index.Names()
	for _, name := range table.Names() {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	rows := make([]string, len(items)+1)
	for c, name := range names {
		cells, width := []string{oneLine(name)}, 0
		for _, it := range items {
			value, _ := it.Get(name)
			cells = append(cells, oneLine(value.String()))
		}
		for _, cell := range cells {
			width = min(max(width, draw.Width(cell)), max(8, (b.width-2)/len(names)-2))
		}
		for r, cell := range cells {
			// An item collection names its key once.
			partition := names[:len(index.Partition)]
			if c < len(partition) && r > 1 && items[r-1].Pick(partition).Equal(items[r-2].Pick(partition)) {
				cell = "│"
			}
			rows[r] += draw.Fit(draw.ClipMiddle(cell, width), width) + "  "
		}
	}
	rows[0] = b.th.Strong.Render(draw.Clip("  "+rows[0], b.width))
	for i, it := range items {
		var others []string
		for _, a := range it {
			if !slices.Contains(names, a.Name) && len(others) < b.width/4 {
				others = append(others, a.Name+"="+text.Cut(a.Value.Quoted(), b.width))
			}
		}
		rest := oneLine(strings.Join(others, " "))
		if i == cursor {
			rows[i+1] = b.th.Selected.Render(draw.Fit("▸ "+rows[i+1]+rest, b.width))
		} else {
			rows[i+1] = draw.Clip("  "+rows[i+1]+b.th.Muted.Render(rest), b.width)
		}
	}
	return rows
}

func (b *Browser) position(index *schema.Index, total int) string {
	if b.finding {
		names := index.Names()[:len(index.Partition)]
		prompt := b.th.Accent.Render("Go to " + oneLine(strings.Join(names, ", ")) + ": ")
		return draw.Clip(prompt+oneLine(b.typed)+b.th.Selected.Render(" "), b.width)
	}
	first, end := b.collection(index, b.current())
	return b.th.Muted.Render(draw.Clip(fmt.Sprintf("%s of %s in scan order · %s under this partition key",
		text.Count(b.at+1), text.Count(total), text.Plural(end-first, "item")), b.width))
}

// describe shows one entry in full, and which indexes its item is in.
func (b *Browser) describe(table *schema.Table, entry item.Item, width int) []string {
	title := b.th.Title.Render("As " + cmp.Or(b.place.index, table.Name) + " holds it")
	lines := []string{title + "  " + b.th.Muted.Render(text.Plural(entry.Size(), "byte"))}
	for _, a := range entry {
		name, kind := b.th.Strong.Render(oneLine(a.Name)), b.th.Muted.Render(a.Value.Kind().String())
		lines = append(lines, draw.Hang("  ", name+" "+kind+" "+oneLine(a.Value.Quoted()), width)...)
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
		lines = append(lines, draw.Hang(marker, oneLine(words), width)...)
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

func oneLine(s string) string {
	return strings.NewReplacer("\n", "↵", "\t", " ").Replace(text.Safe(text.Cut(s, longestValue)))
}
