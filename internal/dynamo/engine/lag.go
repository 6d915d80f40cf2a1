package engine

import (
	"slices"
	"time"

	"ddblab/internal/dynamo/engine/store"
)

// Every write reaches an index's fresh copy at once. While entries wait in the
// queue, readers are served a second copy that takes them one by one. The same
// pair of copies makes a table or local index stale while replicas are held.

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

func (e *Engine) drainDue() {
	for len(e.queue) > 0 && !e.indexesHeld && (e.config.Plain || !e.queue[0].due.After(e.now)) {
		e.applyOldest()
	}
}

func (e *Engine) applyOldest() {
	next := e.queue[0]
	if e.queue = e.queue[1:]; len(e.queue) == 0 {
		e.queue = nil
	}
	ix := e.indexNamed(next.table, next.index)
	if ix.waiting--; ix.waiting == 0 {
		ix.data.Behind = nil
	} else {
		ix.data.Behind.Replace(next.before, next.after)
	}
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
	for _, ix := range t.all() {
		if ix.global() {
			continue
		}
		ix.data.Behind = nil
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
