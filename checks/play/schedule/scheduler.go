package schedule

import (
	"cmp"
	"container/heap"
	"slices"
	"time"

	"ddblab/internal/dynamo/engine/clock"
)

// Kind says what an event is.
type Kind uint8

// The kinds of event.
const (
	// Step is the player's own bookkeeping, such as starting the next call.
	Step Kind = iota
	Timer
	Request
)

// event is something that a caller is waiting for. A cancelled one has no fire.
type event struct {
	at       time.Time
	sequence int
	kind     Kind
	fire     func()
}

func (e *event) before(other *event) bool {
	return cmp.Or(e.at.Compare(other.at), e.sequence-other.sequence) < 0
}

type events []*event

func (q events) Len() int           { return len(q) }
func (q events) Less(i, j int) bool { return q[i].before(q[j]) }
func (q events) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *events) Push(e any)        { *q = append(*q, e.(*event)) }
func (q *events) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}

// Scheduler fires the events of a run's callers, and moves its clock.
type Scheduler struct {
	Clock    *clock.Virtual
	Schedule *Schedule
	// Halted is asked before each event.
	Halted func() bool
	// sequence breaks ties between events that are due at the same instant.
	sequence int
}

// Queue holds the events of one caller, so that it can be paused or killed by itself.
type Queue struct {
	// Finished says that the caller waits for nothing more. Its timers are dropped, but its requests still land.
	Finished bool

	scheduler *Scheduler
	events    events
	requests  int
}

// NewQueue returns an empty queue.
func (s *Scheduler) NewQueue() *Queue { return &Queue{scheduler: s} }

// After adds an event.
func (q *Queue) After(delay time.Duration, kind Kind, fire func()) (cancel func()) {
	s := q.scheduler
	s.sequence++
	e := &event{at: s.Clock.Now().Add(delay), sequence: s.sequence, kind: kind, fire: fire}
	heap.Push(&q.events, e)
	if kind == Request {
		q.requests++
	}
	return func() { e.fire = nil }
}

// Clear drops every event, as the death of the caller does.
func (q *Queue) Clear() { q.events, q.requests = nil, 0 }

func (q *Queue) busy() bool {
	return len(q.events) > 0 && (!q.Finished || q.requests > 0) && !q.scheduler.Halted()
}

// advance fires the next event.
func (q *Queue) advance() Kind {
	e := heap.Pop(&q.events).(*event)
	if e.fire == nil {
		return Step
	}
	if e.kind == Request {
		q.requests--
	}
	now := q.scheduler.Clock
	now.Advance(e.at.Sub(now.Now()))
	e.fire()
	return e.kind
}

// Together fires the events in the order of the clock.
func (s *Scheduler) Together(queues []*Queue) {
	for {
		var next *Queue
		for _, q := range queues {
			if q.busy() && (next == nil || q.events[0].before(next.events[0])) {
				next = q
			}
		}
		if next == nil {
			return
		}
		next.advance()
	}
}

// longestTurn keeps a caller that polls for another's work from starving it.
const longestTurn = 100

// Race lands one request at a time, from the caller that the schedule picks. It ignores how
// long each has slept, so no amount of waiting keeps two callers apart.
func (s *Scheduler) Race(queues []*Queue) {
	waiting, turn := slices.Clone(queues), 0
	for {
		waiting = slices.DeleteFunc(waiting, func(q *Queue) bool { return !q.busy() })
		if len(waiting) == 0 {
			return
		}
		if pick := s.Schedule.Choose(len(waiting)); pick > 0 {
			waiting, turn = slices.Concat(waiting[pick:], waiting[:pick]), 0
		}
		slept := waiting[0].landOne()
		if turn++; slept || turn >= longestTurn {
			waiting, turn = append(waiting[1:], waiting[0]), 0
		}
	}
}

// landOne fires events up to the next request, and then the steps that follow from it.
func (q *Queue) landOne() (slept bool) {
	for kind := Step; kind != Request && q.busy(); {
		kind = q.advance()
		slept = slept || kind == Timer
	}
	for q.busy() && q.events[0].kind == Step {
		q.advance()
	}
	return slept
}
