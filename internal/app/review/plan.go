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
}

// plans checks the patterns' names against the design.
func (p *Patterns) plans(e tables, design *userfiles.Design) ([]*plan, error) {
	var names []string
	for _, t := range design.Tables {
		names = append(names, t.Name)
	}
	var plans []*plan
	for _, one := range p.list {
		at := slices.Index(names, one.Table)
		if one.Table == "" && len(names) == 1 {
			at = 0
		}
		if at < 0 {
			p.file.Expect(one.Table != "", one.at, "add `table`, since the files define %s", text.List(names))
			p.file.Expect(one.Table == "", one.at+".table", "there is no table %s; the files define %s", one.Table, text.List(names))
			continue
		}
		table := design.Tables[at]
		p.checkAgainst(one, table)
		plans = append(plans, &plan{one, table})
		p.checkTypes(e, plans[len(plans)-1])
	}
	return plans, p.file.Err()
}

func (p *Patterns) checkAgainst(one *pattern, table *userfiles.Table) {
	var indexes []string
	for _, index := range table.Indexes {
		indexes = append(indexes, index.Name)
	}
	known := one.Index == "" || table.Index(one.Index) != nil
	p.file.Expect(known, one.at+".index", "%s has no index %s%s", table.Name, one.Index, didYouMean(one.Index, indexes))
	for _, name := range table.Names() {
		p.file.Expect(!slices.Contains(one.Set, name) && !slices.Contains(one.Remove, name), one.at+".set",
			"%s is part of the primary key, which no update can change; list a delete and a put instead", name)
	}
	if one.key == nil {
		return
	}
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
	sample scorecard.Sample
	call   scorecard.Call
	// matched counts the items that the calls could be drawn from, and read those that they read.
	matched, read int
	// found says that a call had an item to return or to write.
	found bool
}

func newTrial(ctx context.Context, original tables, p *plan) *trial {
	t := &trial{ctx: ctx, engine: original.Clone(nil), sample: scorecard.Sample{Pattern: p.row}}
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
