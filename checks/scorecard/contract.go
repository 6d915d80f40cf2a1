package scorecard

import (
	"slices"

	"ddblab/internal/dynamo/engine"
)

// Contract is what a table or index holds, and who depends on it.
type Contract struct {
	Table        string `json:"table"`
	Index        string `json:"index,omitempty"`
	Local        bool   `json:"local,omitempty"`
	PartitionKey []Key  `json:"partitionKey"`
	SortKey      []Key  `json:"sortKey,omitempty"`
	// Projection is empty for a table.
	Projection string   `json:"projection,omitempty"`
	NonKey     []string `json:"nonKey,omitempty"`
	// Members of the table's TableItems are here, and take up Bytes.
	Members    int   `json:"members"`
	TableItems int   `json:"tableItems"`
	Bytes      int64 `json:"bytes"`
	// Readers and Writers name the patterns that spent capacity here.
	Readers []string `json:"readers,omitempty"`
	Writers []string `json:"writers,omitempty"`
	// Hottest is the busiest key with every pattern at its peak, and Unsplittable the busiest
	// that no split can help. Either may be nil.
	Hottest      *Heat `json:"hottest,omitempty"`
	Unsplittable *Heat `json:"unsplittable,omitempty"`
	// Thin says that the heat leaves out a pattern whose row is thin.
	Thin bool `json:"thin,omitzero"`
}

// Key is a key attribute and the shapes of its values.
type Key struct {
	Name     string    `json:"name"`
	Grammars []Grammar `json:"grammars,omitempty"`
}

// Name is "Table", or "Table/Index".
func (c Contract) Name() string {
	if c.Index == "" {
		return c.Table
	}
	return c.Table + "/" + c.Index
}

func contracts(design Design, rows []Row, loads []load) []Contract {
	var all []Contract
	for _, table := range design.Tables() {
		itself := engine.IndexInfo{PartitionKey: table.PartitionKey, SortKey: table.SortKey, Items: table.Items, Bytes: table.Bytes}
		for _, index := range append([]engine.IndexInfo{itself}, table.Indexes...) {
			c := Contract{
				Table: table.Name, Index: index.Name, Local: index.Local, Projection: index.Projection, NonKey: index.NonKey,
				Members: index.Items, TableItems: table.Items, Bytes: index.Bytes,
			}
			keys := c.keys(design, slices.Concat(index.PartitionKey, index.SortKey))
			c.PartitionKey, c.SortKey = keys[:len(index.PartitionKey)], keys[len(index.PartitionKey):]
			for _, row := range rows {
				charge, used := chargeTo(row.charges, c.Table, c.Index)
				c.Thin = c.Thin || used && row.Thin
				if charge.RCU > 0 {
					c.Readers = append(c.Readers, row.Name)
				}
				if charge.WCU > 0 {
					c.Writers = append(c.Writers, row.Name)
				}
			}
			c.takeHeat(loads)
			all = append(all, c)
		}
	}
	return all
}

func (c *Contract) takeHeat(loads []load) {
	own := slices.DeleteFunc(slices.Clone(loads), func(l load) bool { return l.table != c.Table || l.index != c.Index })
	c.Hottest = hottest(own)
	c.Unsplittable = hottest(slices.DeleteFunc(own, func(l load) bool { return l.splittable }))
}

func (c Contract) keys(design Design, names []string) []Key {
	seen := make([]Shapes, len(names))
	for entry := range design.Items(c.Table, c.Index) {
		for i, name := range names {
			value, _ := entry.Get(name)
			seen[i].Add(value)
		}
	}
	keys := make([]Key, len(names))
	for i, name := range names {
		keys[i] = Key{name, seen[i].Grammars()}
	}
	return keys
}
