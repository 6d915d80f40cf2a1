package traffic

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"ddblab/internal/dynamo/engine/item"
)

// Heat is one partition key value's last second. Its arrays are indexed by
// Access.
type Heat struct {
	Example        item.Item
	Served, Wanted [2]float64
	Throttled      int
	// Splittable says whether dividing the key by sort key would spread its load.
	Splittable bool

	partition string
}

// load is the key's demand as a share of the ceiling for a.
func (h *Heat) load(a Access) float64 { return h.Wanted[a] / a.keyCeiling() }

func (h *Heat) busiest() Access {
	if h.load(Read) > h.load(Write) {
		return Read
	}
	return Write
}

// Hottest returns the top keys nearest to a ceiling, hottest first, or all of
// them if top is not positive.
func (g *Gate) Hottest(now time.Time, top int) []Heat {
	var heats []Heat
	hotterFirst := func(a, b Heat) int {
		return cmp.Or(cmp.Compare(b.load(b.busiest()), a.load(a.busiest())), strings.Compare(a.partition, b.partition))
	}
	// A load touches thousands of keys, so once the top is known, cooler ones are passed over unsorted.
	ranked := false
	rank := func() {
		slices.SortFunc(heats, hotterFirst)
		if ranked = top > 0 && len(heats) >= top; ranked {
			heats = heats[:top]
		}
	}
	slot := slotAt(now)
	for a, keys := range g.keys {
		for partition, k := range keys {
			if Access(a) == Write && g.keys[Read][partition] != nil {
				continue
			}
			if h := g.heat(slot, partition); h.Wanted != [2]float64{} && (!ranked || hotterFirst(h, heats[top-1]) < 0) {
				h.Example = k.example
				if heats = append(heats, h); len(heats) == 2*top {
					rank()
				}
			}
		}
	}
	rank()
	for i := range heats {
		h := &heats[i]
		h.Splittable = g.keys[h.busiest()][h.partition].spread.splittable()
	}
	return heats
}

func (g *Gate) heat(slot int64, partition string) Heat {
	h := Heat{partition: partition}
	for a, keys := range g.keys {
		if k := keys[partition]; k != nil {
			w := k.window
			w.slide(slot)
			t := w.lastSecond()
			h.Served[a], h.Wanted[a] = float64(t.served), t.wanted()
			h.Throttled += int(t.throttled)
		}
	}
	return h
}
