package checks

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"ddblab/checks/scorecard"
	"ddblab/internal/base/lists"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/model"
	"ddblab/labs"
)

// hotKey is the demand on a key at one instant.
type hotKey struct {
	engine.KeyHeat
	unit            string
	demand, ceiling float64
	// peers is how many keys, this one included, are as hot but for chance.
	peers int
}

func (k hotKey) share() float64 {
	if k.ceiling == 0 {
		return 0
	}
	return k.demand / k.ceiling
}

// judgeHeadroom fails a design only for what the service could not cure by splitting a key.
func (r *run) judgeHeadroom(headroom *labs.Headroom) evidence {
	var stuck, curable hotKey
	for _, frame := range r.frames {
		for _, key := range slices.Concat(
			demands(frame.Heat, "WCU", model.KeyWriteCeiling, func(k engine.KeyHeat) float64 { return k.WantedWCU }),
			demands(frame.Heat, "RCU", model.KeyReadCeiling, func(k engine.KeyHeat) float64 { return k.WantedRCU }),
		) {
			hottest := &stuck
			if key.Splittable {
				hottest = &curable
			}
			if key.share() > hottest.share() {
				*hottest = key
			}
		}
	}
	throttles := r.throttles()
	switch {
	case stuck.share() > headroom.Peak:
		asked := fmt.Sprintf("The key %s of %s was asked for", stuck.Key, scorecard.Resource(stuck.Table, stuck.Index))
		if stuck.peers > 1 {
			asked = fmt.Sprintf("%d keys of %s, %s among them, were each asked for about", stuck.peers, scorecard.Resource(stuck.Table, stuck.Index), stuck.Key)
		}
		return evidence{sentence: fmt.Sprintf("%s %s %s a second, %.0f%% of what one partition serves; the limit here is %.0f%%.%s",
			asked, text.Count(int(math.Round(stuck.demand))), stuck.unit, math.Ceil(100*stuck.share()), 100*headroom.Peak, throttles)}
	case curable.share() > headroom.Peak && !r.throttledBeyondKeys():
		r.notes = lists.AppendNew(r.notes, fmt.Sprintf("The key %s of %s ran hot. Its writes and reads are spread over its sort keys, so the service would split it in time, and throttle until then.",
			curable.Key, scorecard.Resource(curable.Table, curable.Index)))
	case throttles != "":
		return evidence{sentence: throttles[1:]}
	default:
		return r.stalled()
	}
	return evidence{}
}

// stalled finds a call that kept a key cool by sleeping, which only works because a lab's load is short.
func (r *run) stalled() evidence {
	for _, c := range r.calls {
		if took := c.ended.Sub(c.started); c.inLoad && c.byAnswer && c.timers > 0 && took > time.Second {
			return evidence{sentence: fmt.Sprintf("%s took %.1f seconds, because it waits. Under steady traffic that delays each request, and as many arrive in a second as before.", c.title(), took.Seconds())}
		}
	}
	return evidence{}
}

// demands measures each key. Keys that differ only by chance, as random shards do, all get
// their mean, so that luck neither fails a sound design nor passes an unsound one.
func demands(heat []engine.KeyHeat, unit string, ceiling float64, wanted func(engine.KeyHeat) float64) []hotKey {
	var keys []hotKey
	for _, key := range heat {
		own, sum, peers := wanted(key), 0.0, 0
		for _, other := range heat {
			if other.Table == key.Table && other.Index == key.Index && math.Abs(wanted(other)-own) <= 7*math.Sqrt(own) {
				sum, peers = sum+wanted(other), peers+1
			}
		}
		keys = append(keys, hotKey{key, unit, sum / float64(peers), ceiling, peers})
	}
	return keys
}

// throttles is a sentence on the requests that were throttled, after a space, or "" if none was.
func (r *run) throttles() string {
	count := 0
	for _, sent := range r.requests {
		count += min(1, sent.Reply.Cost.Throttled)
	}
	if count == 0 {
		return ""
	}
	sentence := fmt.Sprintf(" DynamoDB throttled %s of %s", text.Count(count), text.Plural(len(r.requests), "request"))
	if reasons := r.reasons(); len(reasons) > 0 {
		sentence += " (" + text.List(reasons) + ")"
	}
	return sentence + "."
}

func (r *run) reasons() []string {
	var reasons []string
	for _, sent := range r.requests {
		if sent.Reply.Err != nil {
			for _, given := range sent.Reply.Err.ThrottlingReasons {
				reasons = lists.AppendNew(reasons, given.Reason)
			}
		}
	}
	return reasons
}

// throttledBeyondKeys reports whether a whole table or index, not just a key, ran short.
func (r *run) throttledBeyondKeys() bool {
	return slices.ContainsFunc(r.reasons(), func(reason string) bool { return !strings.HasSuffix(reason, "KeyRangeThroughputExceeded") })
}
