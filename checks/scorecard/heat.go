package scorecard

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"sync"

	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/model"
)

// Heat is the load on one partition key value at the peak rate.
type Heat struct {
	Table string `json:"table"`
	Index string `json:"index,omitempty"`
	Key   string `json:"key"`
	// Load is in Unit, RCU or WCU, a second, and Share is its part of what one partition serves.
	Unit  string  `json:"unit"`
	Load  float64 `json:"load"`
	Share float64 `json:"share"`
	// Splittable says whether the service could relieve the key by splitting it.
	Splittable bool `json:"splittable"`
	// Patterns make the load, the greatest part first.
	Patterns []string `json:"patterns"`
}

func (h *Heat) String() string {
	if h == nil {
		return "spread"
	}
	return fmt.Sprintf("%s: %s %s/s (%.0f%%)", h.Key, text.Count(int(math.Round(h.Load))), h.Unit, math.Ceil(100*h.Share))
}

// Sentence says how hot the key is, and why.
func (h *Heat) Sentence() string {
	return fmt.Sprintf("At the peak, %s would ask the key %s of %s for about %s %s a second, %.0f%% of what one partition serves.",
		text.List(h.Patterns), h.Key, Resource(h.Table, h.Index), text.Count(int(math.Round(h.Load))), h.Unit, math.Ceil(100*h.Share))
}

// Resource names a table or, if there is one, its index, for a sentence.
func Resource(table, index string) string {
	if index != "" {
		return "index " + index
	}
	return "table " + table
}

// spot is the reads, or the writes, of one partition key value.
type spot struct {
	table, index, key string
	write             bool
}

// load is the units a second that some patterns put on a spot.
type load struct {
	spot
	units      float64
	splittable bool
	patterns   []string
}

// tally is a spot's part of a sample.
type tally struct {
	spot
	// family is the same for spots that could be shards of one another.
	family          spot
	calls, lastCall int
	units           float64
	touches         []engine.Touch
}

// typeWord matches the word in capitals that says which kind of key a key is, such as CUSTOMER in CUSTOMER#c-7.
var typeWord = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[A-Z]{3,}`) })

func tallies(calls []Call) []*tally {
	var all []*tally
	bySpot := map[spot]*tally{}
	for n, call := range calls {
		for _, touch := range call.Touches {
			at := spot{touch.Table, touch.Index, touch.Key, touch.Write}
			t := bySpot[at]
			if t == nil {
				t = &tally{spot: at, family: spot{at.table, at.index, typeWord().FindString(at.key), at.write}, lastCall: -1}
				bySpot[at], all = t, append(all, t)
			}
			if t.lastCall != n {
				t.calls, t.lastCall = t.calls+1, n
			}
			t.units, t.touches = t.units+touch.Units, append(t.touches, touch)
		}
	}
	return all
}

const (
	// chance is how many standard deviations apart two keys' counts may be and still be taken as equal.
	chance = 3
	// luck is the most standard deviations that a key is forgiven.
	luck = 1.5
	// FewestCalls is how often a key must recur in a sample before its share means anything.
	FewestCalls = 4
)

// Likely estimates a key's true load from what a short sample shows of it, and of all the keys of its index.
// A sample exaggerates the busiest of keys that differ only by chance, as shards do, so a key is drawn towards
// the mean of its peers: the keys within spread of it. It is never forgiven more than the allowance, so
// cool neighbours cannot hide it. Where that bound decides, the key is its own only peer.
func Likely(own float64, all []float64, spread, allowance float64) (likely float64, peers int) {
	sum := 0.0
	for _, other := range all {
		if math.Abs(other-own) <= spread {
			sum, peers = sum+other, peers+1
		}
	}
	if mean := sum / float64(peers); mean >= own-allowance {
		return mean, peers
	}
	return own - allowance, 1
}

// Ceiling is what one partition serves in a second, of writes or of reads.
func Ceiling(write bool) (unit string, ceiling float64) {
	if write {
		return "WCU", model.KeyWriteCeiling
	}
	return "RCU", model.KeyReadCeiling
}

// project scales a sample up to the pattern's peak rate.
func project(sample Sample) []load {
	all := tallies(sample.Calls)
	perSecond := cmp.Or(sample.Pattern.PeakRate, sample.Pattern.Rate) / float64(len(sample.Calls))
	var loads []load
	for _, t := range all {
		if t.calls < min(FewestCalls, len(sample.Calls)) {
			continue
		}
		var counts []float64
		for _, other := range all {
			if other.family == t.family {
				counts = append(counts, float64(other.calls))
			}
		}
		// A key that every call touches is not there by chance.
		deviation := math.Sqrt(float64(t.calls) * (1 - float64(t.calls)/float64(len(sample.Calls))))
		likely, _ := Likely(float64(t.calls), counts, chance*math.Sqrt2*deviation, luck*deviation)
		units := t.units / float64(t.calls) * likely * perSecond
		loads = append(loads, load{t.spot, units, engine.Splittable(t.touches), []string{sample.Pattern.Name}})
	}
	return loads
}

// combine adds up the patterns' loads on each spot. The greatest part decides whether a split would help.
func combine(loads []load) []load {
	slices.SortStableFunc(loads, func(a, b load) int { return cmp.Compare(b.units, a.units) })
	var sums []load
	place := map[spot]int{}
	for _, l := range loads {
		if at, seen := place[l.spot]; seen {
			sums[at].units += l.units
			sums[at].patterns = slices.Concat(sums[at].patterns, l.patterns)
		} else {
			place[l.spot], sums = len(sums), append(sums, l)
		}
	}
	return sums
}

func hottest(loads []load) (top *Heat) {
	for _, l := range loads {
		unit, ceiling := Ceiling(l.write)
		if share := l.units / ceiling; top == nil || share > top.Share {
			top = &Heat{l.table, l.index, l.key, unit, l.units, share, l.splittable, l.patterns}
		}
	}
	return top
}

// LimitHeat returns the keys that pass a share of their ceiling with every pattern at its peak:
// those that no split can help, and those that one could. It gives at most one of each per contract.
func (c *Card) LimitHeat(peak float64) (stuck, curable []*Heat) {
	c.Peak = peak
	for _, contract := range c.Contracts {
		if h := contract.Unsplittable; h != nil && h.Share > peak {
			stuck = append(stuck, h)
		}
		if h := contract.Hottest; h != nil && h.Splittable && h.Share > peak {
			curable = append(curable, h)
		}
	}
	return stuck, curable
}
