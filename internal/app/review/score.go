package review

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"ddblab/checks/scorecard"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/prices"
)

// score runs the patterns, fills the scorecard and applies the rules that need it.
func (r *Report) score(ctx context.Context, e tables, plans []*plan, scale float64, list prices.List) error {
	samples := make([]scorecard.Sample, len(plans))
	// wanted has what serves a pattern, or has the key of one that is not served.
	wanted := map[*Measure]bool{}
	failures, empty := map[string]string{}, map[string]string{}
	var thin, unmatched []string
	for i, p := range plans {
		run, err := r.sample(ctx, e, p, wanted)
		if fault, ok := errors.AsType[*unserved](err); ok {
			samples[i].Pattern, failures[p.Name] = p.row, fault.why
			r.find(&r.table(p.table.Name).Measure, fault.finding(p))
			continue
		} else if err != nil {
			return err
		}
		if samples[i] = run.sample; !run.found {
			empty[p.Name] = "Its calls found no item."
		}
		if run.matched == 0 {
			unmatched = append(unmatched, p.Name)
		} else if run.sample.Thin {
			thin = append(thin, p.Name)
		}
	}
	card := scorecard.Build(e, samples, scale)
	e.sample.bill(card.Usage, scale)
	for name, why := range failures {
		card.Fail(name, scorecard.Missing, why)
	}
	lines := list.Bill(card.Usage)
	r.Scorecard, r.Bill = card, &Bill{lines.Total(), lines, list}
	r.judgeGrammars(card)
	r.hotKeys()
	r.capacities()
	for name, why := range empty {
		card.Fail(name, scorecard.Unmatched, why)
	}
	r.wastefulReads(plans)
	r.unusedIndexes(plans, wanted)
	if len(unmatched) > 0 {
		r.limit("No item matches %s. An empty read, or a write of a tiny item that is in every index, was priced instead.",
			text.List(unmatched))
	}
	if len(thin) > 0 {
		r.limit("Fewer than %d items match %s, too few to project heat.", EnoughItems, text.List(thin))
	}
	r.billLimits(plans, e.sample, scale, len(failures))
	return nil
}

// sample makes a pattern's calls, and marks the tables and indexes that it wants.
func (r *Report) sample(ctx context.Context, e tables, whole *plan, wanted map[*Measure]bool) (*trial, error) {
	var runs []*trial
	for _, p := range whole.parts {
		t := r.table(p.table.Name)
		run, m, err := t.try(ctx, e, p)
		if err != nil {
			for _, candidate := range t.candidates(p) {
				wanted[candidate] = true
			}
			return nil, err
		}
		if runs, wanted[m] = append(runs, run), true; !run.found {
			r.unmatched(t, m, p)
		}
		r.unknownAttributes(e, t, p)
	}
	if whole.steps != nil {
		return joinActions(whole, runs)
	}
	return runs[0], nil
}

func (t *Table) try(ctx context.Context, e tables, p *plan) (*trial, *Measure, error) {
	if p.reads() {
		return t.serve(ctx, e, p)
	}
	run := newTrial(ctx, e, p)
	return run, &t.Measure, run.writes(e, p)
}

// unmatched reports a pattern that found nothing in a table that has items.
func (r *Report) unmatched(t *Table, m *Measure, p *plan) {
	why := fmt.Sprintf("Its calls found no item in %s, which has %s. So its cost and its heat are not those of real calls.",
		m.title(), text.Plural(m.Items, "item"))
	found := Finding{
		Rule: "unmatched-pattern", Level: Warning, Pattern: p.Name, Lab: "query-vs-scan", Evidence: why,
		Remedy: `Compare its values with the items, letter for letter; in a key, "TENANT#*#OPEN" fits any tenant. ` +
			"If they are right, add some items that it would find.",
	}
	if t.Items < EnoughItems {
		found.Level = Note
	}
	if t.Items > 0 {
		r.find(&t.Measure, found)
	}
}

// unknownAttributes catches a slip in a name, which would change the cost without failing.
func (r *Report) unknownAttributes(e tables, t *Table, p *plan) {
	unknown := slices.Concat(p.copied(), p.Remove, p.Returns, p.filter.attributes(), p.where.attributes())
	for it := range e.Items(t.Name, "") {
		unknown = slices.DeleteFunc(unknown, func(name string) bool { return valueOf(it, name).Kind() != item.Absent })
		if len(unknown) == 0 {
			return
		}
	}
	if t.Items > 0 {
		r.limit("%s names %s, which no item of %s has. Check the spelling.", p.Name, text.List(unknown), t.Name)
	}
}

func (r *Report) hotKeys() {
	type topic struct {
		measure *Measure
		unit    string
	}
	told := map[topic]float64{}
	for _, heat := range r.Scorecard.Overloads() {
		r.fail(heat.Patterns, heat.Sentence())
		m := r.table(heat.Table).measure(heat.Index)
		// After the worst key, only a hotter one is worth a finding.
		if heat.Share <= told[topic{m, heat.Unit}] {
			continue
		}
		told[topic{m, heat.Unit}] = heat.Share
		found := OverCeiling(&heat.Heat)
		found.Evidence = heat.Sentence() + " That assumes that calls fall on keys as the items do."
		if heat.Stuck != nil && len(heat.Stuck.Patterns) < len(heat.Patterns) {
			found.Evidence += fmt.Sprintf(" The load of %s alone is too much.", text.List(heat.Stuck.Patterns))
		}
		switch {
		case heat.Splittable:
			found.Level = Note
			found.Evidence += " DynamoDB may split the key in time, which would help unless the calls really go to one end of it. " +
				"Until then it can throttle."
		case m.index == nil && len(r.table(heat.Table).locals()) > 0:
			found.Evidence += " " + pinnedByLSI
		case heat.Unit == "WCU" && m.order.hasTimes():
			found.Evidence += " A split cannot help if items are written in the order of the times in their keys."
		default:
			found.Evidence += " The calls go to one place under the key, so a split cannot help."
		}
		r.find(m, found)
	}
}

func (r *Report) wastefulReads(plans []*plan) {
	for i, row := range r.Scorecard.Rows {
		p := plans[i]
		if found, wasteful := WastefulRead(row.ReadPerReturned / float64(p.shards)); p.filter != nil && wasteful {
			found.Pattern = p.Name
			found.Evidence = fmt.Sprintf("It read %.0f items for each row that it returned, since a filter applies after the read. "+
				"That is %s RCU a call on these items, and %s a month.",
				row.ReadPerReturned, text.Units(row.RCU), text.Dollars(row.Month(r.Bill.Prices)))
			r.find(&r.table(p.table.Name).Measure, found)
		}
	}
}

func (r *Report) unusedIndexes(plans []*plan, wanted map[*Measure]bool) {
	const ifRead = "If something does read it, add that pattern, or name it there with `index`. "
	for _, t := range r.Tables {
		if !uses(plans, t.source, true) {
			r.limit("No pattern reads %s, so its reads are not in the bill, and no index of it is called unused.", t.Name)
			continue
		}
		for _, m := range t.Indexes {
			if wanted[m] {
				continue
			}
			found := Finding{
				Rule: "unused-index", Level: Warning, Lab: "when-not-to-index", Evidence: "No pattern in the file reads it.",
				Remedy: ifRead + "Otherwise watch its ConsumedReadCapacityUnits for a full business cycle, then drop it.",
			}
			if m.local() {
				found.Remedy = ifRead + "Otherwise leave it out when you next make the table: an LSI cannot be dropped."
			}
			name := scorecard.Contract{Table: t.Name, Index: m.Name}.Name()
			at := slices.IndexFunc(r.Bill.Lines, func(l prices.Line) bool { return l.Name == name })
			if price := r.Bill.Lines[at].Total(); price >= 0.01 {
				found.Evidence += fmt.Sprintf(" Its writes and storage come to %s a month.", text.Dollars(price))
			}
			r.find(m, found)
		}
	}
}

func (r *Report) billLimits(plans []*plan, made *sample, scale float64, unserved int) {
	storage := "only the items in your files; set `scale` if production holds more"
	if scale != 1 {
		storage = text.Units(scale) + " times the items in your files"
	}
	if len(made.populations) > 0 {
		if !slices.ContainsFunc(r.Tables, func(t *Table) bool { return t.source.Read > 0 }) {
			storage = "that of the items that you describe"
		} else {
			storage = "that of the items that you describe, and " + strings.TrimPrefix(storage, "only ")
		}
	}
	r.limit("The bill is on demand, without free tiers, backups, streams or replicas. Its storage is %s.", storage)
	if unserved > 0 {
		r.limit("The bill leaves out %s.", text.Plural(unserved, "unserved pattern"))
	}
	for _, t := range r.Tables {
		if !uses(plans, t.source, false) {
			r.limit("No pattern writes %s, so its writes are not in the bill or the heat.", t.Name)
		}
	}
	var unbounded []string
	for i, p := range plans {
		paths := r.Scorecard.Rows[i].Paths
		readsMany := p.reads() && len(paths) > 0 && paths[0].Op != "GetItem"
		if readsMany && p.table.Read > 0 && (p.row.PageSize == 0 || p.filter != nil) {
			unbounded = append(unbounded, p.Name)
		}
	}
	if len(unbounded) > 0 {
		r.limit("No page size bounds the reading of %s. The cost is for your files' items, and rises if production has more to read.",
			text.List(unbounded))
	}
}
