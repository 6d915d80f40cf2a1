package engine

import (
	"slices"
	"time"

	"ddblab/internal/dynamo/engine/store"
)

// Every write reaches an index's fresh copy at once. While entries wait in the
// queue, readers are served a second copy that takes them one by one. The same
// pair of copies makes a table or local index stale while replicas trail or are held.

// queued is a change on its way to a global index. It names the index, rather
// than pointing at it, so that clones can share it.
type queued struct {
	table, index  string
	before, after store.Entry
	due           time.Time
}

// feedIndexes queues a write's changes to global indexes, unless they arrive at
// once. It must run before the fresh copies change.
func (e *Engine) feedIndexes(w *write) {
	e.feedReplicas(w)
	lag := e.config.Lag
	if e.config.Plain {
		lag = 0
	}
	for _, ch := range w.changes {
		ix := ch.index
		if ix.Local || ix.waiting == 0 && lag <= 0 && !e.indexesHeld {
			continue
		}
		if ix.waiting == 0 {
			ix.data.Behind = ix.data.Fresh.Clone()
		}
		ix.waiting++
		e.queue = append(e.queue, queued{w.table.Name, ix.Name, ch.before.Entry, ch.after.Entry, e.now.Add(lag)})
	}
}

// feedReplicas puts a write's changes to the table and its local indexes on the trail.
func (e *Engine) feedReplicas(w *write) {
	if e.config.ReplicaLag <= 0 || e.config.Plain || e.replicasHeld {
		return
	}
	feed := func(ix *index, before, after store.Entry) {
		if ix.behind++; ix.behind == 1 {
			ix.data.Behind = ix.data.Fresh.Clone()
		}
		e.trail = append(e.trail, queued{w.table.Name, ix.Name, before, after, e.now.Add(e.config.ReplicaLag)})
	}
	feed(w.table.primary, w.before, w.after)
	for _, ch := range w.changes {
		if ch.index.Local {
			feed(ch.index, ch.before.Entry, ch.after.Entry)
		}
	}
}

func (e *Engine) drainTrail() {
	for len(e.trail) > 0 && (e.config.Plain || !e.trail[0].due.After(e.now)) {
		ix := e.indexNamed(e.trail[0].table, e.trail[0].index)
		e.trail = ix.takeOldest(e.trail, &ix.behind)
	}
}

// takeOldest applies the first change of a queue, which is one of the index's waiting ones, and returns the rest.
func (ix *index) takeOldest(queue []queued, waiting *int) []queued {
	if *waiting--; *waiting == 0 {
		ix.data.Behind = nil
	} else {
		ix.data.Behind.Replace(queue[0].before, queue[0].after)
	}
	if len(queue) == 1 {
		return nil
	}
	return queue[1:]
}

func (e *Engine) drainDue() {
	for len(e.queue) > 0 && !e.indexesHeld && (e.config.Plain || !e.queue[0].due.After(e.now)) {
		e.applyOldest()
	}
}

func (e *Engine) applyOldest() {
	ix := e.indexNamed(e.queue[0].table, e.queue[0].index)
	e.queue = ix.takeOldest(e.queue, &ix.waiting)
}

// indexNamed returns nil if there is no such table or index.
func (e *Engine) indexNamed(table, name string) *index {
	if i, ok := e.search(table); ok {
		return e.tables[i].index(name)
	}
	return nil
}

// discardQueued forgets what waits for an index that is going away.
func (e *Engine) discardQueued(ix *index) {
	if ix.waiting == 0 {
		return
	}
	e.queue = slices.DeleteFunc(slices.Clone(e.queue), func(q queued) bool {
		return q.table == ix.table.Name && q.index == ix.Name
	})
	ix.waiting, ix.data.Behind = 0, nil
}

// syncReplicas brings a table's replicas up to date, and pins them there if
// they are held.
func (e *Engine) syncReplicas(t *table) {
	if t.primary.behind > 0 {
		e.trail = slices.DeleteFunc(slices.Clone(e.trail), func(q queued) bool { return q.table == t.Name })
	}
	for _, ix := range t.all() {
		if ix.global() {
			continue
		}
		ix.data.Behind, ix.behind = nil, 0
		if e.replicasHeld {
			ix.data.Behind = ix.data.Fresh.Clone()
		}
	}
}

// settle brings every copy of one table up to date.
func (e *Engine) settle(t *table) {
	for _, ix := range t.indexes {
		e.discardQueued(ix)
	}
	e.syncReplicas(t)
}
