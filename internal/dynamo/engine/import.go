package engine

import (
	"fmt"
	"slices"

	"ddblab/internal/dynamo/engine/expr"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/store"
)

// Imported is what became of an item that an Import took.
type Imported struct {
	// Replaced is the item that was added with the same key before, or nil.
	Replaced item.Item
	// Violations are the index keys that the item holds in a form that the index cannot take.
	Violations []Violation
}

// Violation keeps an item out of an index.
type Violation struct{ Index, Attribute, Why string }

// Import is Load for many items, which may be older than the table's indexes:
// an unusable index key keeps an item out of that index, and not out of the table.
// It gathers the items and stores them in key order, since a large tree takes
// them several times as fast that way. It is not safe for concurrent use.
type Import struct {
	engine *Engine
	table  *table
	// entries has one for each key, without an item where that was removed again.
	entries []store.Entry
	byKey   map[string]int
}

// Import begins an import into a table.
func (e *Engine) Import(table string) (*Import, error) {
	e.enter()
	defer e.mu.Unlock()
	t, err := e.namedTable(table)
	return &Import{engine: e, table: t, byKey: map[string]int{}}, err
}

// Add takes an item, unless the table itself refuses it.
func (m *Import) Add(it item.Item) (Imported, error) {
	m.engine.mu.Lock()
	defer m.engine.mu.Unlock()
	if err := checkItem(it, "Item size"); err != nil {
		return Imported{}, err
	}
	at, err := m.table.placeOfItem(it)
	if err != nil {
		return Imported{}, err
	}
	added := store.Entry{Key: at.key, Item: it, Size: it.Size()}
	if m.table.footprint(added) > item.MaxSize {
		return Imported{}, tooLarge("Item size")
	}
	var done Imported
	if i, known := m.byKey[at.key]; known {
		done.Replaced, m.entries[i] = m.entries[i].Item, added
	} else {
		m.byKey[at.key], m.entries = len(m.entries), append(m.entries, added)
	}
	for _, ix := range m.table.indexes {
		done.Violations = append(done.Violations, ix.violations(it)...)
	}
	return done, nil
}

// Remove takes back the item that was added with a key, if there is one.
func (m *Import) Remove(key item.Item) error {
	m.engine.mu.Lock()
	defer m.engine.mu.Unlock()
	at, err := m.table.placeOfKey(key)
	if i, known := m.byKey[at.key]; known {
		m.entries[i] = store.Entry{}
	}
	return err
}

// Finish stores the items whose keys the table does not have, and leaves it settled.
func (m *Import) Finish() {
	e, t := m.engine, m.table
	e.enter()
	defer e.mu.Unlock()
	added := slices.DeleteFunc(m.entries, func(entry store.Entry) bool {
		return !entry.Exists() || t.primary.data.Fresh.Get(entry.Key).Exists()
	})
	m.entries, m.byKey = nil, map[string]int{}
	for _, entry := range added {
		e.accesses.changed(t, entry.Item, entry.Item)
		if t.collections != nil {
			partition := t.primary.locate(entry.Item, "").partition
			size, _ := t.collections.Get(partition)
			t.collections.Set(partition, size+int64(t.footprint(entry)))
		}
	}
	projected := make([]store.Entry, len(added))
	for _, ix := range t.indexes {
		if ix.build.phase == dropping {
			continue
		}
		for i, entry := range added {
			projected[i] = ix.entryFor(entry).Entry
		}
		ix.data.Fresh.AddAll(projected)
	}
	t.primary.data.Fresh.AddAll(added)
	e.settle(t)
	t.recount(e.now)
}

// footprint is the size of an item together with its local index entries.
func (t *table) footprint(stored store.Entry) int {
	size := stored.Size
	for _, ix := range t.indexes {
		if ix.Local {
			size += ix.entryFor(stored).Size
		}
	}
	return size
}

func (ix *index) violations(it item.Item) (found []Violation) {
	for i, k := range ix.keys[:len(ix.Partition)+len(ix.Sort)] {
		part, limit := ix.Partition, expr.MaxPartitionKeySize
		if i >= len(ix.Partition) {
			part, limit = ix.Sort, expr.MaxSortKeySize
		}
		switch v, ok := it.Get(k.Name); {
		case !ok:
		case v.Kind() != k.Kind:
			found = append(found, Violation{ix.Name, k.Name, fmt.Sprintf("is of type %s, not %s", v.Kind(), k.Kind)})
		case isEmpty(v):
			found = append(found, Violation{ix.Name, k.Name, "is empty"})
		case keyBytes(it, part) > limit:
			found = append(found, Violation{ix.Name, k.Name, fmt.Sprintf("is over %d bytes", limit)})
		}
	}
	return found
}
