package traffic

import (
	"time"

	"ddblab/internal/dynamo/engine/model"
)

const slotLength = time.Second / model.RateSlots

func slotAt(now time.Time) int64 { return now.UnixNano() / int64(slotLength) }

// tally is the traffic of some period. Units come in halves, which a float32
// holds exactly far beyond any rate here.
type tally struct {
	served, refused float32
	throttled       int32
}

func (t *tally) add(u tally) {
	t.served += u.served
	t.refused += u.refused
	t.throttled += u.throttled
}

func (t tally) wanted() float64 { return float64(t.served + t.refused) }

// window counts the last second's traffic. Unlike a token bucket it saves
// nothing up, so any steady overload shows within its first second.
type window struct {
	slots  [model.RateSlots + 1]tally // newest first
	newest int64
	// claimed is what earlier parts of the request being admitted asked for.
	claimed float64
}

func (w *window) slide(slot int64) {
	passed := slot - w.newest
	w.newest = slot
	if passed < 0 || passed >= int64(len(w.slots)) {
		clear(w.slots[:])
	} else if passed > 0 {
		copy(w.slots[passed:], w.slots[:])
		clear(w.slots[:passed])
	}
}

// second sums one second that ended skip slots ago.
func (w *window) second(skip int) (sum tally) {
	for _, t := range w.slots[skip : skip+model.RateSlots] {
		sum.add(t)
	}
	return sum
}

// lastSecond does not dip when a slot has only just begun.
func (w *window) lastSecond() tally {
	running, complete := w.second(0), w.second(1)
	if complete.wanted() > running.wanted() {
		return complete
	}
	return running
}

// exceeds lets any request through an idle window, or one dearer than the limit
// could never succeed.
func (w *window) exceeds(limit, units float64) bool {
	used := float64(w.second(0).served)
	return used > 0 && used+w.claimed+units > limit
}

// bucket is a provisioned rate with its burst capacity.
type bucket struct {
	rate, balance float64
	filled        time.Time
}

func (b *bucket) fill(now time.Time) {
	earned := max(0, now.Sub(b.filled).Seconds()) * b.rate
	b.balance = min(b.balance+earned, b.rate*model.BurstSeconds)
	b.filled = now
}

// covers lets a request dearer than a second's rate run the bucket into debt.
func (b *bucket) covers(units float64) bool {
	const rounding = 1e-6
	return b.balance+rounding >= min(units, b.rate)
}
