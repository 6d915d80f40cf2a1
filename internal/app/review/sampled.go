package review

import (
	"slices"

	"ddblab/checks/scorecard"
	"ddblab/internal/app/review/userfiles"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/capacity"
	"ddblab/internal/dynamo/engine/expr"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/prices"
)

// sample relates the items that were made from descriptions to those that production would hold.
type sample struct {
	populations []*population
	// origins are by table and primary key.
	origins map[string]origin
	// madeGB and fullGB are the storage of the sample and of production, by the name of a contract.
	madeGB, fullGB map[string]float64
}

// origin is a made item and its description.
type origin struct {
	*population
	item item.Item
}

func newSample() *sample {
	return &sample{origins: map[string]origin{}, madeGB: map[string]float64{}, fullGB: map[string]float64{}}
}

func originKey(table *userfiles.Table, it item.Item) string {
	key := []byte(table.Name + "/")
	for _, name := range table.Names() {
		key = append(append(key, valueOf(it, name).Text()...), 0)
	}
	return string(key)
}

// origin has no population for an item from a file.
func (s *sample) origin(table *userfiles.Table, entry item.Item) origin {
	return s.origins[originKey(table, entry)]
}

func (s *sample) add(pop *population, it item.Item) {
	s.origins[originKey(pop.table, it)] = origin{pop, it}
}

// weigh is called before a population is stored, and its result after.
func (s *sample) weigh(e tables, pop *population) func() {
	before := storage(e)
	return func() {
		s.populations = append(s.populations, pop)
		for name, gb := range storage(e) {
			s.madeGB[name] += gb - before[name]
			s.fullGB[name] += (gb - before[name]) * float64(pop.count) / float64(pop.sampled)
		}
	}
}

func storage(e tables) map[string]float64 {
	gb := map[string]float64{}
	for _, table := range e.Tables() {
		gb[table.Name] = prices.BilledGB(table.Items, table.Bytes)
		for _, index := range table.Indexes {
			gb[scorecard.Contract{Table: table.Name, Index: index.Name}.Name()] = prices.BilledGB(index.Items, index.Bytes)
		}
	}
	return gb
}

// bill replaces the sample's storage, to which `scale` does not apply, with production's.
func (s *sample) bill(usage []prices.Usage, scale float64) {
	for i, u := range usage {
		usage[i].GB += s.fullGB[u.Name] - scale*s.madeGB[u.Name]
	}
}

// growth is how many times as much a read would find in production. The entry is nil for a scan.
func (s *sample) growth(p *plan, m *Measure, entry item.Item) float64 {
	if p.key == nil {
		name, stored := scorecard.Contract{Table: m.table, Index: m.indexName()}.Name(), prices.BilledGB(m.Items, m.Bytes)
		return ratio(stored-s.madeGB[name]+s.fullGB[name], stored)
	}
	from := s.origin(p.table, entry)
	if from.population == nil || p.getsOne(m) {
		return 1
	}
	var shared []string
	for _, t := range p.key.terms {
		if t.op == expr.Eq || t.op == expr.BeginsWith && t.slots[0].drawn {
			shared = append(shared, t.name)
		}
	}
	return from.growth(from.item, shared)
}

// grow raises the cost of a read that ran out of sampled items to what it would be in production.
func (t *trial) grow(p *plan, m *Measure, entry item.Item, since mark, rows int) {
	read := float64(t.read - since.read)
	items, size := read*t.made.growth(p, m, entry), ratio(m.Bytes, int64(m.Items))
	page := items
	if p.row.PageSize > 0 {
		// It reads on until the filter has let a page through.
		items = min(items, read+float64(p.row.PageSize-rows)/max(t.kept, roundingError))
		page = min(items, float64(p.row.PageSize))
	}
	if items <= read+roundingError {
		return
	}
	if entry != nil {
		size = float64(entry.Size())
	}
	consistency, paid := capacity.Eventual, 0.0
	if p.row.Freshness == "strong" {
		consistency = capacity.Strong
	}
	for _, request := range t.call.Requests[since.requests:] {
		paid += request.Reply.Cost.RCU()
	}
	extra := max(0, items/page*capacity.Read(int(size*page), consistency)-paid)
	t.call.Requests[since.requests].Reply.Cost.Charges[0].RCU += extra
	if len(t.call.Touches) > since.touches {
		t.call.Touches[since.touches].Units += extra
	}
}

// keptShare is the part of the entries within a read's reach that its filter keeps.
func keptShare(e tables, p *plan, m *Measure) float64 {
	if p.filter == nil || len(e.sample.populations) == 0 {
		return 1
	}
	reached, kept := 0, 0
	for entry := range e.Items(m.table, m.indexName()) {
		if p.key == nil || p.key.selects(entry, m.keys.All()) {
			if reached++; p.filter.filter.Eval(entry) {
				kept++
			}
		}
	}
	return ratio(kept, reached)
}

// mark is how far a trial had come before a read.
type mark struct{ requests, touches, read int }

func (t *trial) mark() mark { return mark{len(t.call.Requests), len(t.call.Touches), t.read} }

// fewestDescribed calls on described items show how calls fall, since those items are known to be a fair sample.
const fewestDescribed = 20

// trustDescribed projects heat from fewer items than usual, if all were made from descriptions.
func (t *trial) trustDescribed(p *plan, drawn []item.Item) {
	complete := len(t.sample.Calls) == t.matched && p.Action != actPut && p.Action != actDelete
	for _, entry := range drawn {
		from := t.made.origin(p.table, entry)
		if from.population == nil {
			return
		}
		complete = complete && from.sampled == from.count
	}
	t.sample.Thin = t.sample.Thin && !complete && t.matched < fewestDescribed
	if !complete {
		return
	}
	// These are all the items that there are, so each gets its share of the calls again and again.
	var calls []scorecard.Call
	for _, call := range t.sample.Calls {
		calls = append(calls, slices.Repeat([]scorecard.Call{call}, max(scorecard.FewestCalls, mostCalls/t.matched))...)
	}
	t.sample.Calls = calls
}

func (r *Report) sampleLimits(s *sample) {
	for _, t := range r.Tables {
		count, sampled := 0, 0
		for _, pop := range s.populations {
			if pop.table == t.source {
				count, sampled = count+pop.count, sampled+pop.sampled
			}
		}
		if sampled < count {
			r.limit("%s has %s made from your description, which stand for %s. The measures count that sample, "+
				"in which attributes have fewer values too. The costs and the bill are for the full count.",
				t.Name, text.Plural(sampled, "item"), text.Count(count))
		} else if count > 0 {
			r.limit("%s has %s made from your description.", t.Name, text.Plural(count, "item"))
		}
	}
}
