package review

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"

	"ddblab/checks/scorecard"
	"ddblab/internal/app/review/userfiles"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/requestlog"
	"ddblab/internal/dynamo/engine/schema"
)

const (
	// mostCalls is the size of a pattern's sample.
	mostCalls = 400
	// enoughRead ends a sample early once its calls have read so many items.
	enoughRead = 200_000
)

// plan is a pattern and the table that it is about.
type plan struct {
	*pattern
	table *userfiles.Table
	// parts are the actions of a transaction, or else the plan itself.
	parts []*plan
}

// plans checks the patterns' names against the design.
func (p *Patterns) plans(e tables, design *userfiles.Design) ([]*plan, error) {
	var plans []*plan
	for _, one := range p.list {
		whole := &plan{pattern: one}
		for _, step := range one.steps {
			whole.parts = append(whole.parts, &plan{pattern: step})
		}
		if whole.parts == nil {
			whole.parts = []*plan{whole}
		}
		for _, part := range whole.parts {
			if part.table = p.tableOf(design, part.Table, part.at); part.table != nil {
				p.checkAgainst(part.pattern, part.table)
				p.checkTypes(e, part)
				p.typeChanges(e, part)
			}
		}
		whole.table, plans = whole.parts[0].table, append(plans, whole)
	}
	return plans, p.file.Err()
}

// tableOf records a mistake and returns nil if the name picks no table.
func (p *Patterns) tableOf(design *userfiles.Design, name, at string) *userfiles.Table {
	var names []string
	for _, t := range design.Tables {
		if t.Name == name || name == "" && len(design.Tables) == 1 {
			return t
		}
		names = append(names, t.Name)
	}
	p.file.Expect(name != "", at, "add `table`, since the files define %s", text.List(names))
	p.file.Expect(name == "", at+".table", "there is no table %s; the files define %s", name, text.List(names))
	return nil
}

// uses reports whether a pattern reads the table, or writes it.
func uses(plans []*plan, table *userfiles.Table, reads bool) bool {
	return slices.ContainsFunc(plans, func(whole *plan) bool {
		return slices.ContainsFunc(whole.parts, func(p *plan) bool { return p.table == table && p.reads() == reads })
	})
}

func (p *Patterns) checkAgainst(one *pattern, table *userfiles.Table) {
	var indexes []string
	for _, index := range table.Indexes {
		indexes = append(indexes, index.Name)
	}
	known := one.Index == "" || table.Index(one.Index) != nil
	p.file.Expect(known, one.at+".index", "%s has no index %s%s", table.Name, one.Index, didYouMean(one.Index, indexes))
	for _, name := range table.Names() {
		changed := slices.Contains(one.Set, name) || slices.Contains(one.Remove, name)
		p.file.Expect(!changed || one.Action == actPut, one.at+".set",
			"%s is part of the primary key, which no update can change; list a delete and a put instead", name)
	}
	if one.key == nil {
		return
	}
	single := one.key.fits(table.Keys) && !slices.ContainsFunc(table.All(), func(key schema.Key) bool { return !one.key.fixes(key) })
	p.file.Expect(single || !one.inTransaction, one.at+".key",
		"a transaction cannot query; give the whole primary key, with = on %s", text.List(table.Names()))
	for _, t := range one.key.terms {
		for _, s := range t.slots {
			_, err := s.value(kindIn(table.Attributes, t.name))
			p.file.Expect(err == nil, one.at+".key", "%s is a key of type N, and %q is not a number", t.name, s.text)
		}
	}
}

func didYouMean(typed string, known []string) string {
	if near := text.Closest(typed, known); near != "" {
		return "; did you mean " + near + "?"
	}
	return ""
}

// draw picks up to mostCalls different items that match, in a random order that is the same in every run.
func draw(items iter.Seq[item.Item], matches func(item.Item) bool) (drawn []item.Item, matched int) {
	random := rand.New(rand.NewPCG(1, 1))
	for it := range items {
		if !matches(it) {
			continue
		}
		if matched++; matched <= mostCalls {
			drawn = append(drawn, it)
		} else if at := random.IntN(matched); at < mostCalls {
			drawn[at] = it
		}
	}
	random.Shuffle(len(drawn), func(i, j int) { drawn[i], drawn[j] = drawn[j], drawn[i] })
	return drawn, matched
}

// trial makes a pattern's calls on a copy of the engine.
type trial struct {
	ctx    context.Context
	engine *engine.Engine
	made   *sample
	sample scorecard.Sample
	call   scorecard.Call
	// matched counts the items that the calls could be drawn from, and read those that they read.
	matched, read int
	// found says that a call had an item to return or to write.
	found bool
	// kept is the share of the items that a read's filter keeps.
	kept float64
}

func newTrial(ctx context.Context, original tables, p *plan) *trial {
	t := &trial{ctx: ctx, engine: original.Clone(nil), made: original.sample, sample: scorecard.Sample{Pattern: p.row}}
	t.engine.SetPlain(true)
	t.engine.Observe(func(touch engine.Touch) { t.call.Touches = append(t.call.Touches, touch) })
	return t
}

// send adds a request to the present call. An *api.Error is the engine's refusal.
func (t *trial) send(request api.Request) (any, error) {
	if err := t.ctx.Err(); err != nil {
		return nil, err
	}
	reply, _ := t.engine.Handle(t.ctx, request)
	if reply.Err != nil {
		return nil, reply.Err
	}
	t.read += reply.Cost.Read
	t.call.Requests = append(t.call.Requests, requestlog.Entry{Request: request, Reply: api.Reply{Cost: reply.Cost}})
	return reply.Output, nil
}

func (t *trial) endCall() {
	t.sample.Calls, t.call = append(t.sample.Calls, t.call), scorecard.Call{}
}
