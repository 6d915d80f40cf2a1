package review

import (
	"fmt"
	"slices"
	"strings"

	"ddblab/internal/app/review/userfiles"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/model"
)

const (
	// fewKeys is the most partition key values that count as few.
	fewKeys = 10
	// crowded is the share of the entries at which one key stands out.
	crowded = 0.3
	// An index is dense when it holds denseShare of the items of its kinds, and bulkShare of the table.
	denseShare = 0.9
	bulkShare  = 0.2
)

// judge applies the rules that need no patterns.
func (r *Report) judge(t *Table) {
	for i, m := range t.All() {
		r.lowCardinality(t, m)
		r.largeEntries(m)
		r.unpaddedNumbers(m)
		r.timeFormats(m)
		r.mistypedKeys(t, m)
		r.duplicate(t, m, t.All()[:i])
	}
	r.tieBreaker(t)
	r.localIndexes(t)
	r.sampleSize(t)
}

func (r *Report) sampleSize(t *Table) {
	if t.Items == 0 {
		r.limit("%s has no items, so only its schema was judged: duplicate indexes and LSIs. "+
			"Add a file of items to judge its keys and sizes.", t.Name)
		return
	}
	if t.Items < EnoughItems {
		r.limit("%s has %s, too few to judge cardinality, skew or hot keys; that takes %d. "+
			"Key formats and sizes were judged on what there is.",
			t.Name, text.Plural(t.Items, "item"), EnoughItems)
	}
	for _, m := range t.Indexes {
		if m.Items == 0 {
			keys := strings.Join(m.keys.Names(), " together with ")
			r.limit("%s/%s is empty, so its keys were not judged: no item has a usable %s.", t.Name, m.Name, keys)
		} else if m.Items < EnoughItems && t.Items >= EnoughItems && m.global() {
			entries := text.Plural(m.Items, "entry")
			r.limit("%s/%s has %s, too few to judge its cardinality; that takes %d.", t.Name, m.Name, entries, EnoughItems)
		}
	}
}

// lowCardinality spares a sparse index, where a few keys are the point, and keys that are already sharded.
func (r *Report) lowCardinality(t *Table, m *Measure) {
	hot := m.Hottest
	if hot == nil || m.Items < EnoughItems || !t.dense(m) {
		return
	}
	share, few := ratio(hot.Items, m.Items), m.Keys <= fewKeys
	if share < crowded && (!few || sharded(strings.Join(keyNames(m.keys.Partition), " "), m.fewKeys)) {
		return
	}
	found := Finding{Rule: "low-cardinality-key", Level: Warning, Lab: "sharded-status"}
	if !few {
		found.Rule, found.Lab = "skewed-key", "hot-keys"
	}
	if hot.Split == PossibleSplit {
		found.Level = Note
	}
	found.Evidence = fmt.Sprintf("%s has %s in %s, and %q holds %.0f%% of them. ",
		text.List(keyNames(m.keys.Partition)), text.Plural(m.Keys, "value"), text.Plural(m.Items, "item"), hot.Key, 100*share)
	found.Evidence += fmt.Sprintf("If new items fall on keys as these do, "+
		"that key reaches %s WCU at about %s inserts a second into the table. %s",
		text.Count(model.KeyWriteCeiling), text.Count(hot.TableWrites), hot.Why)
	found.Remedy = "If your peak stays well below that, leave it. " +
		"Otherwise add to the key something that its readers know, or a shard number."
	if m.global() {
		found.Evidence += " A GSI that cannot keep up gets the table's writes throttled."
		found.Remedy += " Or make the index sparse, and leave out the items that nobody looks for."
	}
	r.find(m, found)
}

// dateKey catches what the stored items hide: they are spread over days, and each day's writes are not.
func (r *Report) dateKey(m *Measure) {
	if m.local() || len(m.PartitionKey) > 1 {
		return
	}
	for _, grammar := range m.PartitionKey[0].Grammars {
		if rest := strings.ReplaceAll(grammar.Shape, "<date>", ""); rest != grammar.Shape && !strings.ContainsAny(rest, "<{") {
			r.find(m, Finding{
				Rule: "date-partition-key", Level: Note, Lab: "sharded-status",
				Evidence: fmt.Sprintf("%s has values such as %q, in which only a date varies. "+
					"If that is the day of writing, today's key takes all of those writes, however evenly the stored items are spread. "+
					"The heat in this review allows for that only where a pattern sets the key to `now`.",
					m.PartitionKey[0].Name, grammar.Example),
				Remedy: "If those writes stay well below 1,000 WCU a second, leave it. Otherwise add a shard number to the date.",
			})
			return
		}
	}
}

func (t *Table) dense(m *Measure) bool {
	eligible := 0
	for k := range m.kinds {
		eligible += t.kinds[k]
	}
	return m.Share >= bulkShare && float64(m.Items) >= denseShare*float64(eligible)
}

func (r *Report) largeEntries(m *Measure) {
	mean := ratio(m.Bytes, int64(m.Items))
	if m.index == nil || !m.whole() || mean <= model.WriteUnitBytes {
		return
	}
	level := Note
	if mean > 2*model.WriteUnitBytes {
		level = Warning
	}
	r.find(m, Finding{
		Rule: "all-on-large-items", Level: level, Lab: "projections",
		Evidence: fmt.Sprintf("It projects ALL, and the mean size of its %s is %s. "+
			"One costs %s WCU to write on average, where an entry of up to 1 KB costs 1, and a change to any attribute writes it again.",
			text.Plural(m.Items, "entry"), Size(int64(mean)), text.Units(m.units/float64(m.Items))),
		Remedy: "Project only what its readers show, with INCLUDE, or move the large attributes to an item of their own. " +
			"Keep ALL if frequent reads need the whole item.",
	})
}

func (r *Report) mistypedKeys(t *Table, m *Measure) {
	for _, problem := range t.source.Problems {
		if problem.Kind == userfiles.MistypedIndexKey && problem.Index == m.indexName() {
			r.find(m, Finding{
				Rule: "mistyped-index-key", Level: Error, Lab: "sparse-index",
				Evidence: fmt.Sprintf("%s cannot serve as this index's key in %s (%s). "+
					"DynamoDB refuses to put such an item while the index exists, and a GSI added later leaves it out without an error.",
					problem.Attribute, text.Plural(problem.Count, "item"), problem.Example),
				Remedy: "Store the attribute with the type that the index declares. " +
					"To keep an item out of the index, remove the attribute: NULL or an empty string will not do.",
			})
		}
	}
}

// duplicate compares an index with the table and the indexes before it, and reports the closest likeness.
func (r *Report) duplicate(t *Table, m *Measure, earlier []*Measure) {
	covers := func(a, b *Measure) bool {
		return a.whole() || !b.whole() && !slices.ContainsFunc(b.NonKey, func(name string) bool { return !t.projects(a, name) })
	}
	var found Finding
	for _, other := range earlier {
		if !slices.Equal(m.keys.Partition, other.keys.Partition) || !slices.Equal(m.keys.Sort, other.keys.Sort) {
			continue
		}
		if covers(m, other) && covers(other, m) {
			found = Finding{
				Level: Warning,
				Evidence: fmt.Sprintf("It has the same keys and attributes as %s, so it answers no other query, "+
					"and its writes and storage are paid for again.", other.title()),
				Remedy: "Move its readers and drop it, unless it is there on purpose, " +
					"to give some readers capacity or permissions of their own. An LSI can be dropped only by making a new table.",
			}
			break
		}
		found = Finding{
			Level: Note,
			Evidence: fmt.Sprintf("It has the same keys as %s, with another projection. "+
				"Both hold the same items in the same order, and both are paid for.", other.title()),
			Remedy: "Keep both only if the smaller entries save more on reads than the second copy costs to write and store.",
		}
	}
	if found.Level != "" {
		found.Rule, found.Lab = "duplicate-index", "when-not-to-index"
		r.find(m, found)
	}
}

// localIndexes takes times in a sort key as the sign of a collection that grows.
func (r *Report) localIndexes(t *Table) {
	locals := t.locals()
	if len(locals) == 0 {
		return
	}
	var names []string
	timed := t.order.hasTimes()
	for _, local := range locals {
		names, timed = append(names, local.Name), timed || local.order.hasTimes()
	}
	found := Finding{
		Rule: "lsi-growing-collection", Level: Note, Lab: "lsi-or-gsi",
		Evidence: fmt.Sprintf("With an LSI (%s), the items and LSI entries under one value of %s may total 10 GB at most, "+
			"and DynamoDB cannot split a busy key.",
			text.List(names), t.keys.Partition[0].Name),
		Remedy: "If collections stay small, leave it. " +
			"Otherwise use a GSI, unless you need strong reads in that order; " +
			"or bound each collection, with a period in the partition key or by expiring old items. An LSI cannot be dropped from a table.",
	}
	c, judged := t.heaviest, t.Items >= EnoughItems
	switch dominant := judged && ratio(c.items, t.Items) >= crowded; {
	case !judged:
		found.Evidence += " There are too few items here to tell whether collections grow."
	case dominant || timed && c.items >= fewestOnKey:
		bytes := c.bytes + model.StorageOverhead*int64(c.items)
		filling := roughly(int64(c.items) * model.CollectionBytes / bytes)
		found.Evidence += fmt.Sprintf(" The largest here, %q, has %s in %s; about %s such items would fill it.",
			keyText(c.first, t.keys.Partition), text.Plural(c.items, "item"), Size(bytes), text.Count(filling))
		if timed {
			found.Evidence += " The sort keys hold times, which suggests that collections keep growing."
		}
		if timed && dominant {
			found.Level = Warning
		}
	default:
		return
	}
	r.find(&t.Measure, found)
}

// roughly keeps two significant digits.
func roughly(n int64) int {
	unit := int64(1)
	for n/unit >= 100 {
		unit *= 10
	}
	return int(n / unit * unit)
}

// Size writes a number of bytes, with 1 KB as 1,024 of them.
func Size(bytes int64) string {
	size, unit := float64(bytes), ""
	for _, larger := range []string{"KB", "MB", "GB"} {
		if size >= 1024 {
			size, unit = size/1024, larger
		}
	}
	if unit == "" {
		return text.Plural(int(bytes), "byte")
	}
	return fmt.Sprintf("%.1f %s", size, unit)
}
