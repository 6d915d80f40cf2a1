package workbench

import (
	"cmp"
	"slices"
	"strings"

	"ddblab/internal/base/lists"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/schema"
	"ddblab/internal/dynamo/engine/store"
	"ddblab/tui/views/pictures"
	"ddblab/tui/views/rows"
	"ddblab/tui/widgets/browser"
)

// How many keys of a partition, and items of a key, a scene holds.
const keptGroups, keptItems = 12, 16

// placement divides the engine's own hash into ranges, for the table or index that was used last.
// It is nil if there is no table.
func (o *observer) placement() *pictures.Placement {
	e, last := o.bench.Engine, o.trail.Last()
	s := shelf{engine: e, trail: o.trail, index: last.Aim.Index}
	table := e.Definition(last.Aim.Table)
	if table == nil || s.index != "" && table.Index(s.index) == nil {
		tables := e.Tables()
		if len(tables) == 0 {
			return nil
		}
		last, s.index = browser.Last{}, ""
		if table = cmp.Or(e.Definition(o.table), e.Definition(tables[0].Name)); table == nil {
			return nil
		}
	}
	if s.table, s.keys = table.Name, table.Keys; s.index != "" {
		s.keys = table.Index(s.index).Keys
	}
	p := &pictures.Placement{
		Table: s.table, Index: s.index, Roles: rows.Roles(s.keys), Sorted: len(s.keys.Sort) > 0,
		Scanned: last.Number > 0 && last.Aim.Item == nil && last.Request.Op != "CreateTable", Tally: last.Tally,
	}
	for i := range p.Partitions {
		span, aimed := store.Segment(i, pictures.PartitionCount), []pictures.Group(nil)
		if last.Aim.Item != nil && span.Contains(last.Aim.Key) {
			aimed = append(aimed, s.group(last.Aim.Item, e.Position(s.table, s.index, last.Aim.Key)))
			p.Key = aimed[0].Key
		}
		p.Partitions[i] = s.partition(span, aimed, p.Scanned)
	}
	return p
}

// shelf is a table or index that is being looked at.
type shelf struct {
	engine       *engine.Engine
	trail        *browser.Trail
	table, index string
	keys         schema.Keys
}

// partition lists the first keys in a range of the hash, after the one that was aimed at.
func (s shelf) partition(span store.Range, aimed []pictures.Group, scanned bool) pictures.Partition {
	_, end := s.engine.Window(s.table, s.index, 0, 0)
	if span.To != "" {
		end = s.engine.Position(s.table, s.index, span.To)
	}
	at := s.engine.Position(s.table, s.index, span.From)
	p := pictures.Partition{Groups: aimed, Items: end - at, Used: aimed != nil}
	for at < end && len(p.Groups) < keptGroups {
		items, _ := s.engine.Window(s.table, s.index, at, 1)
		if len(items) == 0 {
			break
		}
		g := s.group(items[0], at)
		if at += max(g.Items, 1); aimed == nil || g.Key != aimed[0].Key {
			p.Groups = append(p.Groups, g)
		}
		p.Used = p.Used || scanned && slices.ContainsFunc(g.Shown, func(it pictures.Placed) bool { return it.Outcome != 0 })
	}
	// A scan also passes through a partition that is empty, unless it stops early.
	p.Used = p.Used || scanned && s.readAll()
	return p
}

func (s shelf) readAll() bool {
	_, total := s.engine.Window(s.table, s.index, 0, 0)
	last := s.trail.Last()
	return last.Returned+last.Dropped >= total
}

// group is the items that share keyed's partition key, around a position.
func (s shelf) group(keyed item.Item, around int) pictures.Group {
	key := keyValues(keyed, s.keys.Partition)
	first, end := s.engine.Collection(s.table, s.index, key...)
	from := max(first, min(around-keptItems/2, end-keptItems))
	g := pictures.Group{Key: joined(key), Items: end - first, Before: from - first}
	entries, _ := s.engine.Entries(s.table, s.index, from, min(keptItems, end-from))
	for _, entry := range entries {
		outcome := s.trail.Outcome(s.table, s.index, entry.Key)
		g.Shown = append(g.Shown, pictures.Placed{Sort: joined(keyValues(entry.Item, s.keys.Sort)), Outcome: outcome})
	}
	return g
}

func keyValues(it item.Item, keys []schema.Key) []item.Value {
	return lists.Map(keys, func(key schema.Key) item.Value {
		value, _ := it.Get(key.Name)
		return value
	})
}

func joined(values []item.Value) string {
	return strings.Join(lists.Map(values, item.Value.String), ",")
}
