package judge

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"ddblab/checks/play/history"
	"ddblab/checks/scorecard"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine"
)

const (
	// peerSpread is how many standard deviations apart two keys may be and still differ only by chance.
	peerSpread = 7
	// luck is the most standard deviations that a key is forgiven. The hottest of many frames is judged, so it is generous.
	luck = 3
	// A key whose demand stays within steadyShare of itself for steadyFrames frames is not there by chance at all.
	steadyFrames = 8
	steadyShare  = 0.005
)

// hotKey is the demand on a key at one instant.
type hotKey struct {
	engine.KeyHeat
	unit          string
	demand, share float64
	// peers is how many keys, this one included, are as hot but for chance.
	peers int
}

// headroom fails a design only for what the service could not cure by splitting a key.
func headroom(h *history.History, peak float64) evidence {
	stuck, curable := hottestKeys(h.Frames)
	throttles := throttling(h)
	switch {
	case stuck.share > peak:
		return evidence{sentence: strings.TrimSpace(stuck.tooHot(peak) + " " + throttles)}
	case curable.share > peak && !throttledBeyondKeys(h):
		const note = "The key %s of %s got too many requests. Its writes and reads are spread over its sort keys, " +
			"so DynamoDB would split it later, and throttle until then."
		return evidence{note: fmt.Sprintf(note, curable.Key, scorecard.Resource(curable.Table, curable.Index))}
	case throttles != "":
		return evidence{sentence: throttles}
	}
	return stalled(h)
}

// hottestKeys finds the hottest key that no split can help, and the hottest that one could.
func hottestKeys(frames []history.Frame) (stuck, curable hotKey) {
	for i := range frames {
		for _, key := range slices.Concat(demands(frames[:i+1], true), demands(frames[:i+1], false)) {
			hottest := &stuck
			if key.Splittable {
				hottest = &curable
			}
			if key.share > hottest.share {
				*hottest = key
			}
		}
	}
	return stuck, curable
}

// demands measures the writes, or the reads, of each key in the last of the frames.
func demands(frames []history.Frame, write bool) []hotKey {
	heat := frames[len(frames)-1].Heat
	byIndex := map[[2]string][]float64{}
	for _, key := range heat {
		index := [2]string{key.Table, key.Index}
		byIndex[index] = append(byIndex[index], wanted(key, write))
	}
	unit, ceiling := scorecard.Ceiling(write)
	var keys []hotKey
	for _, key := range heat {
		own := wanted(key, write)
		if own == 0 {
			continue
		}
		allowance := luck * math.Sqrt(own)
		if steady(frames, key, write) {
			allowance = 0
		}
		demand, peers := scorecard.Likely(own, byIndex[[2]string{key.Table, key.Index}], peerSpread*math.Sqrt(own), allowance)
		keys = append(keys, hotKey{key, unit, demand, demand / ceiling, peers})
	}
	return keys
}

func wanted(key engine.KeyHeat, write bool) float64 {
	if write {
		return key.WantedWCU
	}
	return key.WantedRCU
}

func steady(frames []history.Frame, key engine.KeyHeat, write bool) bool {
	if len(frames) < steadyFrames {
		return false
	}
	own := wanted(key, write)
	asHot := func(other engine.KeyHeat) bool {
		same := other.Key == key.Key && other.Index == key.Index && other.Table == key.Table
		return same && math.Abs(wanted(other, write)-own) <= steadyShare*own/2
	}
	differs := func(frame history.Frame) bool { return !slices.ContainsFunc(frame.Heat, asHot) }
	return !slices.ContainsFunc(frames[len(frames)-steadyFrames:], differs)
}

func (k hotKey) tooHot(peak float64) string {
	resource := scorecard.Resource(k.Table, k.Index)
	asked := fmt.Sprintf("The key %s of %s was asked for", k.Key, resource)
	if k.peers > 1 {
		asked = fmt.Sprintf("%d keys of %s, %s among them, were each asked for about", k.peers, resource, k.Key)
	}
	return fmt.Sprintf("%s %s %s a second, %.0f%% of what one partition serves; the limit here is %.0f%%.",
		asked, text.Count(int(math.Round(k.demand))), k.unit, math.Ceil(100*k.share), 100*peak)
}

// stalled finds a call that kept a key cool by sleeping, which only works because a lab's load is short.
func stalled(h *history.History) evidence {
	for _, c := range h.Calls {
		if took := c.Ended.Sub(c.Started); c.InLoad && c.ByAnswer && c.Timers > 0 && took > time.Second {
			return said("%s took %.1f seconds, because it waits. "+
				"With steady traffic, waiting does not help: the same number of requests arrive each second.", c.Title(), took.Seconds())
		}
	}
	return evidence{}
}

// throttling is a sentence on the requests that were throttled, or "" if none was.
func throttling(h *history.History) string {
	count := 0
	for _, sent := range h.Requests {
		count += min(1, sent.Reply.Cost.Throttled)
	}
	if count == 0 {
		return ""
	}
	sentence := fmt.Sprintf("DynamoDB throttled %s of %s", text.Count(count), text.Plural(len(h.Requests), "request"))
	if reasons := h.ThrottlingReasons(); len(reasons) > 0 {
		sentence += " (" + text.List(reasons) + ")"
	}
	return sentence + "."
}

// throttledBeyondKeys reports whether a whole table or index, not just a key, ran short.
func throttledBeyondKeys(h *history.History) bool {
	// A reason is a code of the service: the resource, the kind of access, then the limit.
	ofKey := func(reason string) bool { return strings.HasSuffix(reason, "KeyRangeThroughputExceeded") }
	return len(slices.DeleteFunc(h.ThrottlingReasons(), ofKey)) > 0
}
