// Package browser shows an engine's items as a table or one of its indexes holds
// them. It fetches only the rows in view, so a table's size does not slow it.
package browser

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/schema"
	"ddblab/tui/views/theme"
	"ddblab/tui/widgets/keys"
	"ddblab/tui/widgets/pager"
	"ddblab/tui/widgets/screen"
)

// Browser is a cursor in a table or index.
type Browser struct {
	th     *theme.Theme
	engine *engine.Engine // nil while there are no tables to show
	trail  *Trail
	last   Last // the request that the cursor was last moved to

	place         place
	at            int // a position in the order of a scan
	top           int // the position of the first row in view
	column, next  int // the first column shown after the keys, and the first that did not fit
	width, height int

	hidden  string // says how many columns are out of sight
	finding bool
	typed   string
	detail  *pager.Pager // of one item, while it is open
}

// place is a table, or an index of it.
type place struct{ table, index string }

// New returns a browser that has nothing to show yet.
func New(th *theme.Theme) *Browser { return &Browser{th: th} }

// Show starts at the largest of an engine's tables, and marks the rows on the trail. Both may be nil.
func (b *Browser) Show(e *engine.Engine, trail *Trail) {
	*b = Browser{th: b.th, engine: e, trail: trail, width: b.width, height: b.height}
	if e == nil {
		return
	}
	most := -1
	for _, t := range e.Tables() {
		if t.Items > most {
			b.place, most = place{table: t.Name}, t.Items
		}
	}
}

// Rewind closes what is open, and goes back to the rows of the last request.
func (b *Browser) Rewind() { b.finding, b.detail, b.last = false, nil, Last{} }

// follow moves to the rows of a request that has come since the last look.
func (b *Browser) follow() {
	last := b.trail.Last()
	if last.Number != b.last.Number && !b.Modal() {
		b.place, b.column = place{last.First.Table, last.First.Index}, 0
		b.at = b.engine.Position(b.place.table, b.place.index, last.First.Key)
		b.top = b.at - 1 // the row before shows where the request began
	}
	if !b.Modal() {
		b.last = last
	}
}

// Resize sets the size of what View returns.
func (b *Browser) Resize(width, height int) {
	if b.width, b.height = width, height; b.detail != nil {
		b.detail.Resize(width, height)
	}
}

func (b *Browser) places() (all []place) {
	for _, t := range b.engine.Tables() {
		all = append(all, place{table: t.Name})
		for _, index := range t.Indexes {
			all = append(all, place{t.Name, index.Name})
		}
	}
	return all
}

// locate returns the definitions of where the browser is, which it leaves if
// the console has deleted it. The table is nil when there is none.
func (b *Browser) locate() (table *schema.Table, index *schema.Index, total int) {
	if b.engine == nil {
		return nil, nil, 0
	}
	b.follow()
	if all := b.places(); len(all) > 0 && !slices.Contains(all, b.place) {
		b.place = all[0]
	}
	if table = b.engine.Definition(b.place.table); table == nil {
		return nil, nil, 0
	}
	if index = table.Index(b.place.index); index == nil {
		index = &schema.Index{Keys: table.Keys}
	}
	_, total = b.engine.Window(b.place.table, b.place.index, 0, 0)
	b.at = max(0, min(b.at, total-1))
	b.top = max(0, b.at-b.rows()+1, min(b.top, b.at, total-b.rows()))
	return table, index, total
}

func (b *Browser) current() item.Item {
	if items, _ := b.engine.Window(b.place.table, b.place.index, b.at, 1); len(items) > 0 {
		return items[0]
	}
	return nil
}

// Modal reports whether the browser wants every key, Esc included.
func (b *Browser) Modal() bool { return b.finding || b.detail != nil }

// Paste adds to the key being looked for.
func (b *Browser) Paste(content string) {
	const longestKey = 2048
	if b.finding {
		b.typed = text.Cut(b.typed+strings.Trim(content, "\r\n"), longestKey)
	}
}

// Press handles a key.
func (b *Browser) Press(press tea.KeyPressMsg) tea.Cmd {
	table, index, total := b.locate()
	switch {
	case table == nil || b.Modal() && (keys.Menu.Is(press) || keys.Interrupt.Is(press)):
		b.finding, b.detail = false, nil
	case b.finding:
		return b.typeKey(press, index)
	case b.detail != nil:
		if !b.detail.Press(press) && keys.Enter.Is(press) {
			b.detail = nil
		}
	case keys.Up.Is(press):
		b.at--
	case keys.Down.Is(press):
		b.at++
	case keys.PageUp.Is(press):
		b.at, b.top = b.at-b.rows(), b.top-b.rows()
	case keys.PageDown.Is(press):
		b.at, b.top = b.at+b.rows(), b.top+b.rows()
	case keys.Home.Is(press):
		b.at = 0
	case keys.End.Is(press):
		b.at = total
	case keys.Left.Is(press):
		b.turn(-1)
	case keys.Right.Is(press):
		b.turn(1)
	case keys.NextKey.Is(press) && total > 0:
		if _, end := b.collection(index, b.current()); end < total {
			b.at, b.top = end, end-1
		} else {
			b.at = 0
		}
	case keys.Columns.Is(press):
		b.column = b.next
	case keys.NextMarked.Is(press) && total > 0:
		return b.nextMarked()
	case keys.Find.Is(press):
		b.finding, b.typed = true, ""
	case keys.Enter.Is(press) && total > 0:
		it := b.current()
		b.detail = pager.New(func(width int) []string { return b.describe(table, it, width) })
		b.detail.Resize(b.width, b.height)
	}
	return nil
}

func (b *Browser) turn(by int) {
	all := b.places()
	b.place, b.at, b.column = all[(slices.Index(all, b.place)+by+len(all))%len(all)], 0, 0
	if key, ok := b.trail.after(b.place, ""); ok {
		b.at = b.engine.Position(b.place.table, b.place.index, key)
	}
	b.top = b.at - 1
}

// nextMarked goes to the next row that the last request returned or wrote, and from the last of them to the first.
func (b *Browser) nextMarked() tea.Cmd {
	var here string
	if entries, _ := b.engine.Entries(b.place.table, b.place.index, b.at, 1); len(entries) > 0 {
		here = entries[0].Key
	}
	key, ok := b.trail.after(b.place, here)
	if !ok {
		return screen.Say("The last request returned no item from here, and wrote none.")
	}
	b.at = b.engine.Position(b.place.table, b.place.index, key)
	return nil
}

// Takes reports whether the browser has a use for a key.
func (b *Browser) Takes(press tea.KeyPressMsg) bool {
	own := []keys.Key{
		keys.Up, keys.Down, keys.PageUp, keys.PageDown, keys.Home, keys.End, keys.Left, keys.Right,
		keys.Enter, keys.Find, keys.NextKey, keys.Columns, keys.NextMarked,
	}
	return b.Modal() || slices.ContainsFunc(own, func(k keys.Key) bool { return k.Is(press) })
}

func (b *Browser) collection(index *schema.Index, it item.Item) (first, end int) {
	values := make([]item.Value, len(index.Partition))
	for i, key := range index.Partition {
		var ok bool
		if values[i], ok = it.Get(key.Name); !ok {
			return 0, 0
		}
	}
	return b.engine.Collection(b.place.table, b.place.index, values...)
}

func (b *Browser) typeKey(press tea.KeyPressMsg, index *schema.Index) tea.Cmd {
	switch typed := []rune(b.typed); {
	case keys.Backspace.Is(press):
		b.typed = string(typed[:max(0, len(typed)-1)])
	case keys.Enter.Is(press):
		first, end := b.collection(index, parseKey(b.typed, index.Partition))
		if b.finding = false; first == end {
			return screen.Say(fmt.Sprintf("No item here has the partition key %q. A key must match exactly.", b.typed))
		}
		b.at, b.top = first, first-1
	default:
		b.Paste(press.Text)
	}
	return nil
}

// parseKey leaves out a value that is not of its key's type.
func parseKey(typed string, partition []schema.Key) (key item.Item) {
	for i, part := range strings.SplitN(typed, ", ", len(partition)) {
		value, err := item.String(part), error(nil)
		switch partition[i].Kind {
		case item.N:
			value, err = item.Number(part)
		case item.B:
			var raw []byte
			raw, err = base64.StdEncoding.DecodeString(part)
			value = item.Binary(raw)
		}
		if err == nil {
			key = key.With(partition[i].Name, value)
		}
	}
	return key
}

// Help lists the keys that matter now.
func (b *Browser) Help() []keys.Key {
	switch {
	case b.finding:
		return []keys.Key{keys.Enter.As("go there"), keys.Menu.As("cancel")}
	case b.detail != nil:
		return []keys.Key{keys.Up.As("scroll"), keys.Menu.As("back")}
	}
	var help []keys.Key
	if b.engine != nil && len(b.places()) > 1 {
		help = append(help, keys.Left.As("table or index"))
	}
	help = append(help, keys.Enter.As("open"))
	if b.last.Returned+b.last.Written > 0 {
		help = append(help, keys.NextMarked)
	}
	return append(help, keys.Find, keys.NextKey, keys.Up)
}
