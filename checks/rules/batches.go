package rules

import (
	"fmt"
	"slices"
	"time"

	"ddblab/checks/judge"
	"ddblab/checks/play"
	"ddblab/checks/play/history"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/faults"
)

const (
	// fewestResends is how often a call must try again before it may give up with an error.
	fewestResends = 3
	// Random pauses may shrink by chance. With fewer than conclusive of them, only equal ones prove that they do not grow.
	conclusive = 6
)

func (t *Trials) partialBatches(run Passed) (*judge.Outcome, error) {
	// In a load or a setup, the call with the largest batch stands for all.
	var largest *history.Call
	most := 1
	for _, sent := range run.Requests {
		if entries := len(faults.Entries(sent.Request.Input)); sent.Call.ByAnswer && entries > most {
			largest, most = sent.Call, entries
		}
	}
	if largest == nil {
		return nil, nil
	}
	front := func(c *history.Call, next api.Handler) api.Handler {
		if run.counted && c.Seq != largest.Seq {
			return next
		}
		return faults.PartialBatches(next, run.Seed)
	}
	until := func(c *history.Call) bool { return run.counted && c.Seq == largest.Seq }
	h, err := t.play(run, play.Options{Front: front, Until: until})
	if err != nil {
		return nil, err
	}
	const did = "The check ran your answer again. This time, DynamoDB left most of a batch unprocessed, several times in a row."
	for _, chain := range resends(h) {
		if fault := chain.fault(); fault != "" {
			return broken(h, "%s %s %s.", did, chain.call.Title(), fault), nil
		}
		if chain.call.Thrown != nil && len(chain.pauses) >= fewestResends {
			return nil, nil
		}
	}
	if !run.counted || h.Stopped != nil {
		return t.judged(h, did)
	}
	return lostWrites(h, largest, did), nil
}

// chain is a call's tries at the first batch of one operation that was left unfinished.
type chain struct {
	call *history.Call
	op   string
	// left is what the last reply left unprocessed, and since is when that came.
	left  []faults.Entry
	since time.Time
	// paused says that the pause after that reply has been taken down.
	paused bool
	pauses []time.Duration
}

// resends finds the chains of a run. A pause lasts from an unfinished batch until the call's next batch is sent.
func resends(h *history.History) (chains []*chain) {
	for _, sent := range h.Requests {
		entries := faults.Entries(sent.Request.Input)
		if !sent.Call.ByAnswer || entries == nil {
			continue
		}
		left := faults.Entries(sent.Reply.Output)
		at := slices.IndexFunc(chains, func(c *chain) bool { return c.call == sent.Call && c.op == sent.Request.Op })
		if at < 0 && left != nil {
			chains = append(chains, &chain{call: sent.Call, op: sent.Request.Op, left: left, since: sent.At})
		}
		if at < 0 || sent.Sent.Before(chains[at].since) {
			continue
		}
		c := chains[at]
		// The answer does not decide when its SDK sends something again, as boto3's batch_writer does.
		if !c.paused && !sent.Request.Resent {
			c.pauses = append(c.pauses, sent.Sent.Sub(c.since))
		}
		c.paused = true
		if left != nil && faults.Overlap(entries, c.left) {
			c.left, c.since, c.paused = left, sent.At, false
		}
	}
	return chains
}

// fault says what is wrong with the pauses, or is "".
func (c *chain) fault() string {
	if len(c.pauses) < 2 {
		return ""
	}
	first, longest := c.pauses[0], slices.Max(c.pauses)
	switch {
	case longest == 0:
		return "sent the rest again each time with no pause"
	case len(c.pauses) >= fewestResends && slices.Min(c.pauses) == longest:
		return fmt.Sprintf("waited %s before each resend, and never longer", first)
	case len(c.pauses) >= conclusive && longest <= first+first/4:
		return fmt.Sprintf("waited %s before it first sent the rest again, and its pauses did not grow", first)
	}
	return ""
}
