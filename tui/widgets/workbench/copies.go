package workbench

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/tui/views/pictures"
)

// copies sets each index beside its table. First comes one with entries
// waiting, then the one that the learner used last.
func (o *observer) copies(withRows bool) []pictures.Copy {
	held, _ := o.bench.Engine.Held()
	var queue []engine.Pending
	if withRows {
		queue = o.bench.Engine.Queue()
	}
	o.draining = false
	var copies []pictures.Copy
	for _, table := range o.bench.Engine.Tables() {
		for _, index := range table.Indexes {
			o.draining = o.draining || index.Waiting > 0 && !held
			if index.Status != "ACTIVE" && !index.Local {
				o.draining, o.migrating = true, true
			}
			copies = append(copies, pictures.Copy{
				Table: table.Name, Index: index.Name, TableItems: table.Items, IndexItems: index.Items,
				Waiting: index.Waiting, Held: held && !index.Local,
			})
			if withRows {
				copies[len(copies)-1].Rows = o.rows(table, index, queue)
			}
		}
	}
	interest := func(c pictures.Copy) int {
		lagging, sameTable, sameIndex := c.Waiting > 0, c.Table == o.table, c.Index == o.index
		return slices.Index([]bool{lagging && sameIndex, lagging, sameTable && sameIndex, sameTable, true}, true)
	}
	slices.SortStableFunc(copies, func(a, b pictures.Copy) int { return cmp.Compare(interest(a), interest(b)) })
	return copies
}

// rows follows the items written lately, then a sample of the others.
func (o *observer) rows(table engine.TableInfo, index engine.IndexInfo, queue []engine.Pending) []pictures.Row {
	tableKey, indexKey := slices.Concat(table.PartitionKey, table.SortKey), slices.Concat(index.PartitionKey, index.SortKey)
	set := rowSet{key: tableKey, at: map[string]int{}}
	for _, w := range o.written {
		if w.table == table.Name {
			set.add(w.item, true)
		}
	}
	served := map[int]item.Item{} // by row: the index still has what its first waiting entry replaces
	for _, entry := range queue {
		if entry.Table == table.Name && entry.Index == index.Name {
			if row := set.add(entry.Key, true); row != nil {
				if len(row.Waiting) == 0 {
					served[set.at[string(set.id)]] = entry.Old
				}
				row.Waiting = append(row.Waiting, effect(entry, indexKey))
			}
		}
	}
	inTable, inIndex := o.candidates(table, index, &set, served)
	for it := range inTable {
		if row := set.add(it, false); row != nil {
			row.Deleted = false
			row.InTable, row.Lacks = values(it, indexKey)
		}
	}
	for it := range inIndex {
		if row := set.find(it); row != nil {
			row.InIndex, _ = values(it, indexKey)
		}
	}
	return set.rows
}

// candidates are the items and the index entries that may have a row. Of a large
// table they are only the set's own and a few more, since a pass would outlast a frame.
func (o *observer) candidates(
	table engine.TableInfo, index engine.IndexInfo, set *rowSet, served map[int]item.Item,
) (inTable, inIndex iter.Seq[item.Item]) {
	const large = 5000
	e := o.bench.Engine
	if table.Items <= large {
		return e.Items(table.Name, ""), e.Items(table.Name, index.Name)
	}
	sample, _ := e.Window(table.Name, "", 0, kept)
	for _, it := range sample {
		set.add(it, false)
	}
	var items, entries []item.Item
	for row, keyed := range set.keyed {
		entry, waits := served[row]
		if !waits && index.Progress == 1 {
			entry = e.Peek(table.Name, index.Name, keyed)
		}
		entries = append(entries, entry)
		if it := e.Peek(table.Name, "", keyed); it != nil {
			items = append(items, it)
		}
	}
	return slices.Values(items), slices.Values(entries)
}

// rowSet holds up to kept rows, by the table's key.
type rowSet struct {
	key   []string
	rows  []pictures.Row
	keyed []item.Item // for each row, an item with its key
	at    map[string]int
	id    []byte // of the item last looked up
}

func (s *rowSet) find(it item.Item) *pictures.Row {
	s.id = s.id[:0]
	for _, name := range s.key {
		value, ok := it.Get(name)
		if !ok {
			return nil
		}
		s.id = item.AppendKey(s.id, value)
	}
	if at, ok := s.at[string(s.id)]; ok {
		return &s.rows[at]
	}
	return nil
}

// add returns the item's row, or nil if it has none and the set is full. A row
// counts as deleted until its item is met in the table.
func (s *rowSet) add(it item.Item, written bool) *pictures.Row {
	if row := s.find(it); row != nil || len(s.rows) == kept {
		return row
	}
	key, _ := values(it, s.key)
	s.at[string(s.id)] = len(s.rows)
	s.keyed = append(s.keyed, it)
	s.rows = append(s.rows, pictures.Row{Key: key, Written: written, Deleted: true})
	return &s.rows[len(s.rows)-1]
}

// values shows an item's values for a key, or names the attribute it lacks.
func values(it item.Item, names []string) (shown, lacks string) {
	parts := make([]string, len(names))
	for i, name := range names {
		value, ok := it.Get(name)
		if !ok {
			return "", name
		}
		if parts[i] = value.String(); value.Kind() == item.S {
			parts[i] = value.Text()
		}
	}
	return strings.Join(parts, " "), ""
}

func effect(entry engine.Pending, indexKey []string) string {
	before, _ := values(entry.Old, indexKey)
	after, _ := values(entry.New, indexKey)
	switch {
	case entry.Old == nil:
		return "add"
	case entry.New == nil:
		return "remove"
	case before != after:
		return "move"
	}
	return "update"
}
