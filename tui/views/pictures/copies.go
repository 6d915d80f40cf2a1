package pictures

import (
	"strconv"

	"ddblab/internal/base/text"
	"ddblab/tui/views/draw"
	"ddblab/tui/views/theme"
)

// Copy is a table beside one of its indexes.
type Copy struct {
	Table, Index           string
	TableItems, IndexItems int
	Waiting                int // entries in the index's queue
	Held                   bool
	Rows                   []Row // the most recently written first
}

// Row follows one item from the table through the queue to the index.
type Row struct {
	Key     string // the table's key
	Written bool   // the item was written just now, and is not merely a sample
	// InTable is the index's key as the table's item has it, and InIndex as the
	// index has it. Each is empty where there is none.
	InTable, InIndex string
	Deleted          bool     // the table no longer has the item
	Lacks            string   // an index key attribute that the item does not have
	Waiting          []string // what each queued entry will do, oldest first
}

const (
	copyMinHeight = 6
	queueWidth    = 13
)

func drawCopies(th *theme.Theme, s Scene, width, height int) []string {
	shown := s.Copies[:max(1, min(len(s.Copies), height/copyMinHeight))]
	var lines []string
	for i, c := range shown {
		room := (height - len(lines)) / (len(shown) - i)
		if i > 0 {
			lines, room = append(lines, ""), room-1
		}
		lines = append(lines, drawCopy(th, c, width, room)...)
	}
	return lines
}

func drawCopy(th *theme.Theme, c Copy, width, height int) []string {
	rows := c.Rows[:min(len(c.Rows), max(height-1, 0))]
	keyWidth := 0
	for _, r := range rows {
		keyWidth = max(keyWidth, min(draw.Width(plain(r.Key)), width/4))
	}
	left := (width - queueWidth + keyWidth + 1) / 2 // leaves both sides the same room for the index's key
	columns := func(table, queue, index string) string {
		return draw.Fit(table, left) + " " + draw.Fit(queue, queueWidth) + " " + index
	}
	heading := func(name string, items int) string {
		return th.Strong.Render(plain(name)) + " " + th.Muted.Render(text.Plural(items, "item"))
	}
	queue := th.Muted.Render("queue empty")
	switch {
	case c.Held:
		queue = th.Warn.Bold(true).Render("queue HELD") + th.Warn.Render(" "+text.Count(c.Waiting))
	case c.Waiting > 0:
		queue = th.Warn.Render(text.Count(c.Waiting) + " waiting")
	}
	lines := []string{columns(heading(c.Table, c.TableItems), queue, heading(c.Index, c.IndexItems))}
	for _, r := range rows {
		lines = append(lines, columns(r.tableSide(th, keyWidth), r.arrow(th), r.indexSide(th)))
	}
	return lines
}

func (r Row) tableSide(th *theme.Theme, keyWidth int) string {
	name := draw.ClipMiddle(plain(r.Key), keyWidth)
	key := "  " + th.Muted.Render(draw.Fit(name, keyWidth))
	if r.Written {
		key = th.Title.Render("▸ " + draw.Fit(name, keyWidth))
	}
	switch {
	case r.Deleted:
		return key + " " + th.Muted.Render("(deleted)")
	case r.Lacks != "":
		return key + " " + th.Muted.Render("(no "+plain(r.Lacks)+")")
	}
	return key + " " + plain(r.InTable)
}

func (r Row) arrow(th *theme.Theme) string {
	switch {
	case len(r.Waiting) > 0:
		label := r.Waiting[0]
		if len(r.Waiting) > 1 {
			label = strconv.Itoa(len(r.Waiting)) + " changes"
		}
		return th.Warn.Render("─[" + label + "]" + draw.Repeat("╌", queueWidth-4-len(label)) + "▷")
	case r.InIndex != "":
		return th.Line.Render(draw.Repeat("─", queueWidth-1) + "▶")
	}
	return ""
}

func (r Row) indexSide(th *theme.Theme) string {
	switch {
	case len(r.Waiting) > 0 && r.InIndex == "":
		return th.Warn.Render("(no entry yet)")
	case len(r.Waiting) > 0:
		return th.Warn.Render("stale: " + plain(r.InIndex))
	case r.InIndex == "":
		return th.Muted.Render("(no entry)")
	case r.Written:
		return th.Good.Render(plain(r.InIndex))
	}
	return plain(r.InIndex)
}
