// Package catalog finds the names in an engine's tables, without cost, for completion and tips.
package catalog

import (
	"slices"

	"ddblab/internal/base/lists"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/schema"
)

// A large table is sampled: so many runs of items, evenly spread.
const runs, runLength = 20, 25

// Catalog looks at an engine. With none, it knows no tables.
type Catalog struct{ Engine *engine.Engine }

// Attribute is a name, or a path such as address.city, with the type that was first seen there.
type Attribute = schema.Key

// Tables lists the tables' names.
func (c Catalog) Tables() []string {
	if c.Engine == nil {
		return nil
	}
	return lists.Map(c.Engine.Tables(), func(t engine.TableInfo) string { return t.Name })
}

// Table returns a table's definition, or nil.
func (c Catalog) Table(name string) *schema.Table {
	if c.Engine == nil {
		return nil
	}
	return c.Engine.Definition(name)
}

// Indexes lists a table's indexes.
func (c Catalog) Indexes(table string) []string {
	if t := c.Table(table); t != nil {
		return lists.Map(t.Indexes, func(index *schema.Index) string { return index.Name })
	}
	return nil
}

// Keys returns the key of an index, or of the table if it has no such index.
func (c Catalog) Keys(table, index string) schema.Keys {
	switch t := c.Table(table); {
	case t == nil:
		return schema.Keys{}
	case t.Index(index) != nil:
		return t.Index(index).Keys
	default:
		return t.Keys
	}
}

// Attributes lists a table's key attributes and those of its items. For no table, it lists those of every table.
func (c Catalog) Attributes(table string) (found []Attribute) {
	seen := map[string]bool{}
	add := func(a Attribute) {
		if !seen[a.Name] && a.Kind != item.Null {
			seen[a.Name], found = true, append(found, a)
		}
	}
	for _, name := range c.Tables() {
		definition := c.Table(name)
		if definition == nil || table != "" && name != table {
			continue
		}
		for _, key := range definition.Attributes {
			add(key)
		}
		for _, attr := range slices.Concat(c.sample(name)...) {
			add(Attribute{Name: attr.Name, Kind: attr.Value.Kind()})
			for _, inner := range attr.Value.Fields() {
				add(Attribute{Name: attr.Name + "." + inner.Name, Kind: inner.Value.Kind()})
			}
		}
	}
	return found
}

func (c Catalog) sample(table string) (items []item.Item) {
	_, total := c.Engine.Window(table, "", 0, 0)
	for from := 0; from < total; from += max(runLength, total/runs) {
		run, _ := c.Engine.Window(table, "", from, runLength)
		items = append(items, run...)
	}
	return items
}

// Names returns the attributes' names.
func Names(attributes []Attribute) []string {
	return lists.Map(attributes, func(a Attribute) string { return a.Name })
}
