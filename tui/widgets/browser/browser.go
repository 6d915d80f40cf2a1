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
	engine *engine.Engine

	place         place
	at            int // a position in the order of a scan
	width, height int

	finding bool
	typed   string
	detail  *pager.Pager // of one item, while it is open
}

// place is a table, or an index of it.
type place struct{ table, index string }

// New returns a browser at the start of a table.
func New(th *theme.Theme, e *engine.Engine, table string) *Browser {
	return &Browser{th: th, engine: e, place: place{table: table}}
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
		b.at -= b.rows()
	case keys.PageDown.Is(press):
		b.at += b.rows()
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
			b.at = end
		} else {
			b.at = 0
		}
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
	b.place, b.at = all[(slices.Index(all, b.place)+by+len(all))%len(all)], 0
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
		b.at = first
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
	return []keys.Key{keys.Left.As("index"), keys.Enter.As("open"), keys.Find, keys.NextKey}
}
