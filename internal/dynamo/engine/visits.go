package engine

import (
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/expr"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/store"
)

// Outcome is what a request did at one place in a table or index.
type Outcome uint8

// The outcomes. The zero one is that of an item that the request left alone.
const (
	// Sought is where a read began to look, whether or not an item is there, or the start of a new table.
	Sought Outcome = iota + 1
	// Dropped is an item that was read and paid for, and that a filter kept out of the reply.
	Dropped
	Returned
	Written
	Deleted
)

// Visit is one place that a request went to.
type Visit struct {
	Table, Index string
	// Key is what the item is stored under, as Entries and Position have it.
	Key string
	// Item has at least the partition key. It is nil where a Scan or a table began.
	Item    item.Item
	Outcome Outcome
}

// Follow has the engine report, in order, the visits of each request that succeeds and makes any.
// The follower must not call the engine. A clone has none.
func (e *Engine) Follow(follower func(api.Request, []Visit)) {
	e.enter()
	defer e.mu.Unlock()
	e.follower = follower
}

func (e *Engine) runFollowed(request api.Request) api.Reply {
	if e.follower == nil {
		return e.run(request)
	}
	e.visits = &visitLog{}
	defer func() { e.visits = nil }()
	reply := e.run(request)
	if reply.Err == nil && len(e.visits.all) > 0 {
		e.follower(request, e.visits.all)
	}
	return reply
}

// visitLog ignores everything when it is nil.
type visitLog struct {
	all  []Visit
	next int // where discard goes on: after the last item discarded, or where the latest read began
}

func (l *visitLog) add(ix *index, key string, it item.Item, outcome Outcome) {
	if l == nil {
		return
	}
	if outcome == Sought {
		l.next = len(l.all)
	}
	l.all = append(l.all, Visit{ix.table.Name, ix.Name, key, it, outcome})
}

func (l *visitLog) read(ix *index, e store.Entry, returned bool) {
	if returned {
		l.add(ix, e.Key, e.Item, Returned)
	} else {
		l.add(ix, e.Key, e.Item, Dropped)
	}
}

func (l *visitLog) wrote(w *write) {
	switch {
	case w.after.Exists():
		l.add(w.table.primary, w.at.key, w.after.Item, Written)
	case w.before.Exists():
		l.add(w.table.primary, w.at.key, w.target, Deleted)
	default:
		l.add(w.table.primary, w.at.key, w.target, Sought)
	}
}

// discard notes that a PartiQL statement's own filter dropped the next item that fails it.
func (l *visitLog) discard(filter *expr.Node) {
	for ; l != nil && l.next < len(l.all); l.next++ {
		if visit := &l.all[l.next]; visit.Outcome == Returned && !filter.Eval(visit.Item) {
			visit.Outcome = Dropped
			return
		}
	}
}
