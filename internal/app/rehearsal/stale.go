package rehearsal

import (
	"fmt"
	"hash/maphash"
	"time"

	"ddblab/internal/app/review"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/dynamo/engine/faults"
)

const (
	// patience is the longest pause after which the same read still counts as another try.
	patience = 5 * time.Second
	// keyBuckets is how many counters the partition keys share for their writes.
	keyBuckets = 1 << 14
)

// staleWatch tells the stale reads that a program went on with from those that it tried again until they were fresh.
type staleWatch struct {
	engine *engine.Engine
	clock  clock.Clock
	waits  ledger[faults.ID, *wait]
	writes [keyBuckets]uint32
	// allWrites is what counts for a Scan, which has no key.
	allWrites uint32
}

// wait is one read, from when it was first stale until it is fresh.
type wait struct {
	shape *Shape
	// stale counts its stale answers, which are held against the shape until the wait proves to be one.
	stale int
	last  time.Time
	empty bool
	// writes is the count of writes to its key at the last try. Each later try either came after another write, or was idle.
	writes           uint32
	afterWrite, idle int
}

func (w *staleWatch) writesTo(touch engine.Touch) *uint32 {
	return &w.writes[maphash.Comparable(hashSeed, [3]string{touch.Table, touch.Index, touch.Key})%keyBuckets]
}

func (w *staleWatch) watch(x *exchange) {
	if x.reply.Err != nil {
		return
	}
	var writes uint32
	for _, touch := range x.touches {
		if touch.Write {
			*w.writesTo(touch)++
			w.allWrites++
		} else {
			writes += *w.writesTo(touch)
		}
	}
	if len(x.touches) == 0 {
		writes = w.allWrites
	}
	mayEndWait := len(w.waits.open) > 0 && x.reply.Cost.RCU() > 0 && !x.paging.Continues()
	if x.reply.Stale && !w.held(x) || !x.reply.Stale && mayEndWait {
		w.read(x, writes)
	}
}

// read begins, continues or ends a wait. writes counts those to the keys that it read.
func (w *staleWatch) read(x *exchange, writes uint32) {
	id, strong := question(x.request.Input)
	now, current := w.clock.Now(), w.waits.open[id]
	// A strong read after a miss is a way to wait. After an old value, the program could not have known to make it.
	if current != nil && (now.Sub(current.last) > patience || strong && !current.empty) {
		current = nil
	}
	if current != nil && !x.paging.Continues() {
		current.try(writes)
	}
	if !x.reply.Stale {
		current.end()
		delete(w.waits.open, id)
		return
	}
	if current == nil {
		if current = (&wait{shape: x.shape, writes: writes}); !w.waits.put(id, current) {
			return
		}
	}
	current.stale, current.last, current.empty = current.stale+1, now, x.reply.Cost.Returned == 0
	if current.shape.missed++; current.shape.missed == 1 {
		current.shape.staleExample = x.example()
	}
}

// held reports whether the program itself keeps the index behind.
func (w *staleWatch) held(x *exchange) bool {
	indexes, _ := w.engine.Held()
	return indexes && x.shape.Index != ""
}

func (w *wait) try(writes uint32) {
	if writes == w.writes {
		w.idle++
	} else {
		w.afterWrite++
	}
	w.writes = writes
}

// end forgives a wait, unless its tries were only the rounds of a loop that reads and writes, with at most one last look.
func (w *wait) end() {
	if w != nil && (w.afterWrite == 0 || w.idle > 1) {
		w.shape.missed -= w.stale
		w.shape.awaited += w.stale
	}
}

// question identifies a read, whatever its page and its consistency.
func question(input any) (id faults.ID, strong bool) {
	switch in := input.(type) {
	case *api.GetItemInput:
		asked := *in
		strong, asked.ConsistentRead = in.ConsistentRead, false
		input = &asked
	case *api.QueryInput:
		asked := *in
		strong, asked.ConsistentRead, asked.ExclusiveStartKey = in.ConsistentRead, false, nil
		input = &asked
	case *api.ScanInput:
		asked := *in
		strong, asked.ConsistentRead, asked.ExclusiveStartKey = in.ConsistentRead, false, nil
		input = &asked
	case *api.ExecuteStatementInput:
		asked := *in
		strong, asked.ConsistentRead, asked.NextToken = in.ConsistentRead, false, ""
		input = &asked
	}
	return faults.IDOf(input), strong
}

func (r *Report) staleRead(s *Shape) {
	found := review.Finding{Rule: "stale-read", Level: review.Warning, Lab: "stale-index"}
	found.Remedy = "Where a read must see an earlier write, set ConsistentRead to true, or use what the write itself returns."
	if s.Index != "" {
		found.Remedy = "A GSI has no strong reads. Where a read must see an earlier write, read the table or an LSI with ConsistentRead, " +
			"or use what the write itself returns."
	}
	switch {
	case s.missed > 0:
		found.Evidence = fmt.Sprintf("%s missed a write that the program had just made, and returned the older data. "+
			"The first: %s.", text.Plural(s.missed, "call"), s.staleExample)
		found.Remedy += " If older data will do, leave the read, and have the test wait or run `lab release` after its writes."
	case s.awaited > 0:
		found.Level = review.Note
		found.Evidence = fmt.Sprintf("%s missed a write that the program had just made, and it read again until the write was there.",
			text.Plural(s.awaited, "call"))
	default:
		return
	}
	r.find(s, found)
}
