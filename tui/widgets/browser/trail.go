package browser

import (
	"cmp"
	"sync"

	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/faults"
	"ddblab/tui/views/rows"
)

// Trail remembers what the last request did to each item. The pages of a read count
// as one request, and so do all the requests of a console command. It is safe for concurrent use.
type Trail struct {
	mu       sync.Mutex
	last     Last
	outcomes map[place]map[string]engine.Outcome
	// gathering is set while a command runs, and begun once that command has made a visit.
	gathering, begun bool
}

// Last sums up the last request.
type Last struct {
	Number  int // counts from 1; 0 means that there has been none
	Request api.Request
	// Several is set if it was a command that sent requests of its own, and not only pages.
	Several bool
	// First is the top item of those that were returned or written, or else where the request began.
	First engine.Visit
	// Aim is the same for the latest of the requests alone, but for a Scan it is always where that began.
	Aim engine.Visit
	rows.Tally
}

// Follow starts a trail of an engine's requests, without those of one caller.
func Follow(e *engine.Engine, ignored string) *Trail {
	t := &Trail{}
	e.Follow(func(request api.Request, visits []engine.Visit) {
		if request.Caller != ignored {
			t.note(request, visits)
		}
	})
	return t
}

// Gather counts all requests as one, until done is called.
func (t *Trail) Gather() (done func()) {
	set := func(gathering bool) {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.gathering, t.begun = gathering, false
	}
	set(true)
	return func() { set(false) }
}

func (t *Trail) note(request api.Request, visits []engine.Visit) {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch nextPage := faults.Continues(request); {
	case t.begun:
		t.last.Several = t.last.Several || !nextPage
	case t.gathering || !nextPage || t.outcomes == nil:
		t.last, t.outcomes = Last{Number: t.last.Number, First: visits[0]}, map[place]map[string]engine.Outcome{}
	}
	t.begun = t.gathering
	t.last.Number++
	t.last.Request, t.last.Aim = request, visits[0]
	for _, visit := range visits {
		if visit.Outcome == engine.Sought {
			continue
		}
		if leads(visit, t.last.First) {
			t.last.First = visit
		}
		if visits[0].Item != nil && leads(visit, t.last.Aim) {
			t.last.Aim = visit
		}
		at := place{visit.Table, visit.Index}
		outcomes := t.outcomes[at]
		if outcomes == nil {
			outcomes = map[string]engine.Outcome{}
			t.outcomes[at] = outcomes
		}
		// A later filter does not undo that an item was returned or written.
		before := outcomes[visit.Key]
		after := visit.Outcome
		if after < engine.Written {
			after = max(after, before)
		}
		outcomes[visit.Key] = after
		// A local index fetches from the table the items that it has already counted.
		if visit.Index != "" || visits[0].Index == "" {
			t.last.Add(before, -1)
			t.last.Add(after, 1)
		}
	}
}

// leads reports whether a visit is a better start than the best so far. The top row is, even for a read that goes backwards.
func leads(visit, best engine.Visit) bool {
	above := visit.Table == best.Table && visit.Index == best.Index && visit.Key < best.Key
	return visit.Outcome >= engine.Returned && (best.Outcome < engine.Returned || above)
}

// Last sums up the last request.
func (t *Trail) Last() Last {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.last
}

// Outcome is what the last request did to the item that is stored under a key.
func (t *Trail) Outcome(table, index, key string) engine.Outcome {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.outcomes[place{table, index}][key]
}

// after finds the next key that was returned or written, going round from the last to the first.
func (t *Trail) after(at place, here string) (key string, ok bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	var first, next string
	for key, outcome := range t.outcomes[at] {
		if outcome != engine.Returned && outcome != engine.Written {
			continue
		}
		if first == "" || key < first {
			first = key
		}
		if key > here && (next == "" || key < next) {
			next = key
		}
	}
	return cmp.Or(next, first), first != ""
}
