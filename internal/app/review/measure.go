package review

import (
	"iter"
	"math"
	"slices"
	"strings"

	"ddblab/checks/scorecard"
	"ddblab/internal/app/review/userfiles"
	"ddblab/internal/dynamo/engine/capacity"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/model"
	"ddblab/internal/dynamo/engine/schema"
)

const (
	// EnoughItems is the smallest sample whose spread over keys is judged.
	EnoughItems = 100
	// fewestOnKey is how many items a key needs before its share is more than chance.
	fewestOnKey = 10
)

// Table is the measure of a table, and of each of its indexes.
type Table struct {
	Measure
	// WriteAmplification is the WCU of inserting the items, indexes included, over that of the table alone.
	WriteAmplification float64    `json:"writeAmplification"`
	Indexes            []*Measure `json:"indexes"`

	source *userfiles.Table
}

// Measure describes the items of a table, or the entries of an index.
type Measure struct {
	Name string `json:"name"`
	// Kind is "table", "GSI" or "LSI".
	Kind       string   `json:"kind"`
	Projection string   `json:"projection,omitempty"`
	NonKey     []string `json:"nonKeyAttributes,omitempty"`
	Items      int      `json:"items"`
	// Share is the part of the table's items that are here.
	Share        float64         `json:"share"`
	PartitionKey []scorecard.Key `json:"partitionKey"`
	SortKey      []scorecard.Key `json:"sortKey"`
	// Keys counts the partition key values, and Skew is the items under the largest over the mean.
	Keys int     `json:"keys"`
	Skew float64 `json:"skew"`
	// Hottest is nil when the sample is small or no key stands out, and for an LSI, which shares its table's keys.
	Hottest *HotKey `json:"hottest,omitzero"`
	// InsertWCU is what inserting an item into the table costs here, on average.
	InsertWCU float64 `json:"insertWCU"`
	// Bytes is the size of the entries. StoredBytes adds the overhead that is billed.
	Bytes       int64 `json:"bytes"`
	StoredBytes int64 `json:"storedBytes"`

	table string
	index *schema.Index // nil for a table
	keys  schema.Keys
	units float64
	// heaviest takes the most write units.
	heaviest collection
	// fewKeys has the first partition key values, to tell shards by.
	fewKeys []string
	// kinds counts the entries by the kind of their item.
	kinds map[kind]int
	order order
}

// HotKey is the partition key value that takes the most write units.
type HotKey struct {
	Key   string `json:"key"`
	Items int    `json:"items"`
	// KeyWrites is the inserts a second under this key that reach one partition's ceiling.
	KeyWrites int `json:"keyWrites"`
	// TableWrites is the same for the whole table, if new items fall on keys as these do.
	TableWrites int   `json:"tableWrites"`
	Split       Split `json:"split"`
	// Why is a sentence that explains Split.
	Why string `json:"why"`
}

// Split says whether the service could relieve a key by splitting it.
type Split string

// Stored items do not show the order in which they were written, so only NoSplit is certain.
const (
	NoSplit       Split = "no"
	UnlikelySplit Split = "unlikely"
	PossibleSplit Split = "possible"
)

const pinnedByLSI = "DynamoDB cannot split a key of a table that has an LSI."

// collection is the entries under one partition key value.
type collection struct {
	first, last item.Item
	items       int
	bytes       int64
	units       float64
}

func (c *collection) add(entry item.Item) {
	if c.first == nil {
		c.first = entry
	}
	size := entry.Size()
	c.last, c.items, c.bytes, c.units = entry, c.items+1, c.bytes+int64(size), c.units+capacity.Write(size)
}

func measureTable(e tables, source *userfiles.Table) *Table {
	t := &Table{source: source, Measure: Measure{Name: source.Name, Kind: "table", table: source.Name, keys: source.Keys}}
	for _, index := range source.Indexes {
		m := &Measure{Name: index.Name, Kind: "GSI", table: source.Name, index: index, keys: index.Keys}
		m.Projection, m.NonKey = index.Projection, index.NonKey
		if index.Local {
			m.Kind = "LSI"
		}
		t.Indexes = append(t.Indexes, m)
	}
	for _, m := range t.All() {
		m.survey(e.Items(t.Name, m.indexName()), source.Keys)
		m.Share, m.InsertWCU = ratio(m.Items, t.Items), ratio(m.units, float64(t.Items))
		t.WriteAmplification += ratio(m.units, t.units)
	}
	// An LSI's entries are stored, and written, with the items of their partition key.
	for _, local := range t.locals() {
		for entry := range e.Items(t.Name, local.Name) {
			if sameKey(entry, t.heaviest.first, t.keys.Partition) {
				t.heaviest.bytes += int64(entry.Size())
				t.heaviest.units += capacity.Write(entry.Size())
			}
		}
	}
	for _, m := range t.All() {
		m.Hottest = t.hottest(m)
	}
	return t
}

// survey relies on each key's entries coming together and in order, so that it need remember no key but the last.
func (m *Measure) survey(entries iter.Seq[item.Item], tableKeys schema.Keys) {
	m.kinds = map[kind]int{}
	var current collection
	largest := 0
	for entry := range entries {
		if current.items == 0 || !sameKey(entry, current.last, m.keys.Partition) {
			current = collection{}
			if m.Keys++; m.Keys <= fewKeys {
				m.fewKeys = append(m.fewKeys, keyText(entry, m.keys.Partition))
			}
		}
		m.order.add(current.last, entry, m.keys)
		before := current
		current.add(entry)
		m.Items, m.Bytes, m.units = m.Items+1, m.Bytes+current.bytes-before.bytes, m.units+current.units-before.units
		if largest = max(largest, current.items); current.units > m.heaviest.units {
			m.heaviest = current
		}
		if k := kindOf(entry, tableKeys); len(m.kinds) < mostKinds || m.kinds[k] > 0 {
			m.kinds[k]++
		}
	}
	m.Skew = ratio(largest*m.Keys, m.Items)
	m.StoredBytes = m.Bytes + model.StorageOverhead*int64(m.Items)
}

func (t *Table) hottest(m *Measure) *HotKey {
	c := m.heaviest
	if t.Items < EnoughItems || c.items < fewestOnKey || m.local() {
		return nil
	}
	perSecond := func(items int) int { return int(math.Round(model.KeyWriteCeiling * float64(items) / c.units)) }
	hot := &HotKey{Key: keyText(c.first, m.keys.Partition), Items: c.items, KeyWrites: perSecond(c.items), TableWrites: perSecond(t.Items)}
	switch {
	case m.index == nil && len(t.locals()) > 0:
		hot.Split, hot.Why = NoSplit, pinnedByLSI
	case orderedByTime(c.first, c.last, m.keys.Sort):
		hot.Split, hot.Why = UnlikelySplit, "Its entries sort by time, so a split cannot help if new ones carry the latest time."
	default:
		hot.Split, hot.Why = PossibleSplit, "DynamoDB may split the key in time, which helps unless writes arrive in sort key order."
	}
	return hot
}

// All lists the table, then its indexes.
func (t *Table) All() []*Measure { return append([]*Measure{&t.Measure}, t.Indexes...) }

func (t *Table) locals() []*Measure {
	return slices.DeleteFunc(slices.Clone(t.Indexes), func(m *Measure) bool { return !m.local() })
}

// measure finds an index by name, or the table for "".
func (t *Table) measure(index string) *Measure {
	all := t.All()
	return all[slices.IndexFunc(all, func(m *Measure) bool { return m.indexName() == index })]
}

func (m *Measure) local() bool  { return m.index != nil && m.index.Local }
func (m *Measure) global() bool { return m.index != nil && !m.index.Local }

func (m *Measure) indexName() string {
	if m.index == nil {
		return ""
	}
	return m.Name
}

// title names it in a sentence.
func (m *Measure) title() string {
	if m.index == nil {
		return "the table"
	}
	return "the " + m.Kind + " " + m.Name
}

// projects reports whether the entries can carry an attribute.
func (t *Table) projects(m *Measure, name string) bool {
	return m.whole() || slices.Contains(slices.Concat(t.keys.Names(), m.keys.Names(), m.NonKey), name)
}

func (m *Measure) whole() bool { return m.index == nil || m.Projection == schema.ProjectAll }

func sameKey(a, b item.Item, keys []schema.Key) bool {
	return !slices.ContainsFunc(keys, func(k schema.Key) bool { return !valueOf(a, k.Name).Equal(valueOf(b, k.Name)) })
}

func valueOf(it item.Item, name string) item.Value {
	value, _ := it.Get(name)
	return value
}

func keyText(entry item.Item, keys []schema.Key) string {
	if len(keys) == 1 {
		return valueOf(entry, keys[0].Name).String()
	}
	parts := make([]string, len(keys))
	for i, key := range keys {
		parts[i] = valueOf(entry, key.Name).String()
	}
	return strings.Join(parts, ", ")
}

func keyNames(keys []schema.Key) []string { return schema.Keys{Partition: keys}.Names() }

func ratio[T int | int64 | float64](part, whole T) float64 {
	if whole == 0 {
		return 0
	}
	return float64(part) / float64(whole)
}
