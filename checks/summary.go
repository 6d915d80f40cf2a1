package checks

import (
	"slices"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/history"
	"ddblab/labs"
)

// tracedRequests bounds the request log of a verdict.
const tracedRequests = 200

// summary holds the runs that a verdict's figures and pictures are taken from.
type summary struct {
	// runs has the plain run of each scenario, on the dataset that failed or else the first.
	runs    []*run
	failing *run
}

func (s *summary) keep(scenario int, plain *run, failing []*run) {
	for len(s.runs) <= scenario {
		s.runs = append(s.runs, nil)
	}
	// A scorecard's figures all come from the first dataset.
	if s.runs[scenario] == nil || len(failing) > 0 && plain.spec.Scorecard == nil {
		s.runs[scenario] = plain
	}
	if s.failing == nil && len(failing) > 0 {
		s.failing = failing[0]
	}
}

func (s summary) has(scenario int) bool { return scenario < len(s.runs) && s.runs[scenario] != nil }

func (s summary) played() []*run {
	return slices.DeleteFunc(slices.Clone(s.runs), func(r *run) bool { return r == nil })
}

// costed leaves out loads where there is other work, which their cost would drown.
func (s summary) costed() []*run {
	if calm := slices.DeleteFunc(s.played(), func(r *run) bool { return r.scenario.Has(hasLoad) }); len(calm) > 0 {
		return calm
	}
	return s.played()
}

func (s summary) cost() Cost {
	var total Cost
	for _, r := range s.costed() {
		total.add(r.cost())
	}
	return total
}

func (s summary) output() string {
	if s.failing != nil {
		return s.failing.output.String()
	}
	var all printed
	for _, r := range s.played() {
		_, _ = all.Write([]byte(r.output.String()))
	}
	return all.String()
}

func (s summary) trace() Trace {
	var trace Trace
	var spent api.Cost
	var requests []request
	for _, r := range s.costed() {
		requests = append(requests, r.requests...)
		trace.Usage = append(trace.Usage, r.usage...)
	}
	for _, sent := range requests {
		spent.Add(sent.Reply.Cost)
	}
	trace.Charges = spent.Charges
	if s.failing != nil {
		requests = s.failing.requests
	}
	for i, sent := range requests[max(0, len(requests)-tracedRequests):] {
		line := history.Summarize(sent.Entry)
		line.Seq = i + 1
		trace.Requests = append(trace.Requests, line)
	}
	for _, r := range append(s.played(), s.failing) {
		if r != nil && len(r.frames) > 0 {
			trace.Frames, trace.Metrics = r.frames, r.engine.Metrics()
		}
		if r != nil && r.exercise.Picture == labs.PictureBackfill {
			trace.Tables = r.engine.Tables()
		}
	}
	return trace
}

// cost sums the answer's own requests, or all of them where the lab's code does the work for it.
func (r *run) cost() Cost {
	var own, all Cost
	for _, sent := range r.requests {
		all.count(sent.Reply.Cost)
		if sent.call.byAnswer {
			own.count(sent.Reply.Cost)
		}
	}
	if own.Requests > 0 {
		return own
	}
	return all
}

func (c *Cost) count(spent api.Cost) {
	c.add(Cost{RCU: spent.RCU(), WCU: spent.WCU(), Requests: 1, Read: spent.Read, Returned: spent.Returned})
}

func (c *Cost) add(other Cost) {
	c.RCU += other.RCU
	c.WCU += other.WCU
	c.Requests += other.Requests
	c.Read += other.Read
	c.Returned += other.Returned
}
