// Package requestlog records requests with their replies and costs, for checks to
// judge and for people to read.
package requestlog

import (
	"context"
	"slices"
	"sync"
	"time"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/clock"
)

// Entry is one answered request. Seq counts from 1.
type Entry struct {
	Seq     int
	At      time.Time
	Request api.Request
	Reply   api.Reply
}

// Recorder is a Handler that remembers what passes through it. It is safe for
// concurrent use. A request whose backend failed is not recorded.
type Recorder struct {
	next  api.Handler
	clock clock.Clock
	keep  int

	mu      sync.Mutex
	entries []Entry
	last    int
	total   api.Cost
	// charged finds a table's or index's place in total, since a test suite may make thousands of tables.
	charged map[[2]string]int
}

// NewRecorder records the requests that next answers and keeps the last keep of
// them, or all if keep is not positive.
func NewRecorder(next api.Handler, c clock.Clock, keep int) *Recorder {
	return &Recorder{next: next, clock: c, keep: keep, charged: map[[2]string]int{}}
}

// Handle passes the request on and records the outcome.
func (r *Recorder) Handle(ctx context.Context, request api.Request) (api.Reply, error) {
	reply, err := r.next.Handle(ctx, request)
	if err != nil {
		return reply, err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.last++
	r.add(reply.Cost)
	if r.keep > 0 && len(r.entries) == r.keep {
		r.entries[0] = Entry{} // frees the reply's items
		r.entries = r.entries[1:]
	}
	r.entries = append(r.entries, Entry{Seq: r.last, At: r.clock.Now(), Request: request, Reply: reply})
	return reply, nil
}

func (r *Recorder) add(cost api.Cost) {
	for _, charge := range cost.Charges {
		name := [2]string{charge.Table, charge.Index}
		if at, seen := r.charged[name]; seen {
			r.total.Charges[at].RCU += charge.RCU
			r.total.Charges[at].WCU += charge.WCU
		} else {
			r.charged[name], r.total.Charges = len(r.total.Charges), append(r.total.Charges, charge)
		}
	}
	cost.Charges = nil
	r.total.Add(cost)
}

// Entries returns the kept entries, oldest first.
func (r *Recorder) Entries() []Entry { return r.Since(0) }

// Since returns the kept entries that came after number seq, oldest first.
func (r *Recorder) Since(seq int) []Entry {
	r.mu.Lock()
	defer r.mu.Unlock()
	newer := min(max(r.last-seq, 0), len(r.entries))
	return slices.Clone(r.entries[len(r.entries)-newer:])
}

// Total is the cost of every request so far, kept or not.
func (r *Recorder) Total() api.Cost {
	r.mu.Lock()
	defer r.mu.Unlock()
	total := r.total
	total.Charges = slices.Clone(total.Charges)
	return total
}

// Last is the Seq of the newest entry, or 0.
func (r *Recorder) Last() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.last
}
