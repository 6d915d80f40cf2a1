package rehearsal

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"ddblab/checks/scorecard"
	"ddblab/internal/app/review"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine"
)

const (
	// sampleSize is how many writes, and how many reads, stand for the whole run.
	sampleSize = 4000
	// fewestWrites is the least that is taken as a mix.
	fewestWrites = 20
	// hintPeak is the rate of writes up to which a hot key gets a note when no peak is given.
	hintPeak = 3000
)

// heatWatch keeps an even sample of the items written and the keys read.
type heatWatch struct {
	random        *rand.Rand
	writes, reads reservoir
}

func newHeatWatch(seed int64) heatWatch {
	return heatWatch{random: rand.New(rand.NewPCG(uint64(seed), 0))}
}

type reservoir struct {
	seen int
	kept []drawn
}

type drawn struct {
	number  int
	touches []engine.Touch
}

func (w *heatWatch) watch(x *exchange) {
	// The tries of a program that waits for a write are as many as the lag makes them, and no part of its mix.
	if x.reply.Stale {
		return
	}
	for rest := x.touches; len(rest) > 0; {
		// The touches of one item's indexes follow that of its table.
		end := 1
		for end < len(rest) && rest[end].Secondary {
			end++
		}
		if rest[0].Write {
			w.writes.offer(rest[:end], w.random)
		} else {
			w.reads.offer(rest[:end], w.random)
		}
		rest = rest[end:]
	}
}

func (r *reservoir) offer(touches []engine.Touch, random *rand.Rand) {
	r.seen++
	if len(r.kept) < sampleSize {
		r.kept = append(r.kept, drawn{r.seen, slices.Clone(touches)})
	} else if at := random.IntN(r.seen); at < sampleSize {
		r.kept[at] = drawn{r.seen, slices.Clone(touches)}
	}
}

// sample has the calls oldest first, since their order decides whether a split would help.
func (r *reservoir) sample(name string, rate float64) scorecard.Sample {
	sample := scorecard.Sample{Pattern: scorecard.Pattern{Name: name, PeakRate: rate}}
	slices.SortFunc(r.kept, func(a, b drawn) int { return cmp.Compare(a.number, b.number) })
	for _, d := range r.kept {
		sample.Calls = append(sample.Calls, scorecard.Call{Touches: d.touches})
	}
	return sample
}

func (r *Report) hotKeys(w *heatWatch) {
	if w.writes.seen < fewestWrites {
		if r.Peak > 0 {
			r.limit("The program wrote %s, too few to project to a peak; that takes %d.", text.Plural(w.writes.seen, "item"), fewestWrites)
		}
		return
	}
	peak := cmp.Or(r.Peak, hintPeak)
	samples := []scorecard.Sample{w.writes.sample("the writes", peak)}
	if w.reads.seen >= fewestWrites {
		samples = append(samples, w.reads.sample("the reads", peak*float64(w.reads.seen)/float64(w.writes.seen)))
	}
	told := map[[3]string]bool{}
	for _, heat := range scorecard.OverloadsOf(samples) {
		topic := [3]string{heat.Table, heat.Index, heat.Unit}
		if told[topic] {
			continue
		}
		told[topic] = true
		found := review.OverCeiling(&heat.Heat)
		heat.Key = strconv.Quote(clip(heat.Key))
		ceiling := fmt.Sprintf("would reach its ceiling at about %s writes a second, if requests fall on keys as they did in this run.",
			text.Count(int(peak/heat.Share)))
		found.Evidence = heat.Sentence() + " It " + ceiling
		if r.Peak == 0 {
			found.Level, found.Evidence = review.Note, "The key "+heat.Key+" "+ceiling+" Give --peak N to judge it at your own rate."
		}
		if heat.Splittable {
			found.Evidence += " DynamoDB may split the key in time, but until then it throttles."
		}
		found.Remedy += " If only your test data is this uneven, give it as many keys as production has."
		r.add(found)
	}
}
