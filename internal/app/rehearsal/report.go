package rehearsal

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"ddblab/internal/app/review"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/prices"
)

// mostFindings bounds the findings of one rule at one level.
const mostFindings = 20

// Report is what a run showed.
type Report struct {
	// Requests has the dearest shape first.
	Requests []*Shape `json:"requests"`
	// Findings has the most serious first.
	Findings []review.Finding `json:"findings"`
	// Limits say what could not be judged.
	Limits []string `json:"limits"`
	Faults []Fault  `json:"faults"`
	Seed   int64    `json:"seed"`
	// Peak is in items written a second, or 0.
	Peak float64 `json:"peak,omitzero"`

	alike map[[2]string]int
}

// Report judges the requests so far. A program that was interrupted is not blamed for what it had yet to do.
func (s *Stage) Report(peak float64, interrupted bool, list prices.List) *Report {
	s.mu.Lock()
	defer s.mu.Unlock()
	r := &Report{Faults: s.options.Faults, Seed: s.options.Seed, Peak: peak, alike: map[[2]string]int{}}
	for _, shape := range s.shapes.all {
		r.Requests = append(r.Requests, shape.priced(list))
	}
	slices.SortStableFunc(r.Requests, func(a, b *Shape) int {
		return cmp.Compare(b.DollarsPerMillion*float64(b.Calls), a.DollarsPerMillion*float64(a.Calls))
	})
	for _, shape := range r.Requests {
		if !interrupted {
			r.unreadPages(shape)
			r.unprocessedDropped(shape)
		}
		r.staleRead(shape)
		r.wastefulRead(shape)
	}
	r.hotKeys(&s.heat)
	review.Sort(r.Findings)
	s.noteLimits(r, interrupted)
	return r
}

func (s *Stage) noteLimits(r *Report, interrupted bool) {
	if len(r.Requests) == 0 {
		r.limit("The program sent no request. Its client must take the endpoint from AWS_ENDPOINT_URL_DYNAMODB. " +
			"If it has a fixed address such as localhost:8000, give --port 8000. A mock inside the program keeps requests from ddblab.")
	}
	if interrupted {
		r.limit("The program was stopped by a signal, so unread pages and unprocessed entries were not judged.")
	}
	if len(r.Requests) > mostShapes {
		r.limit("Requests of more than %s shapes came. The later ones are added up under %s.", text.Count(mostShapes), otherTables)
	}
	if s.pages.cursors.overflowed || s.batches.owed.overflowed || s.stale.waits.overflowed {
		r.limit("More than %s cursors, unprocessed entries or stale reads were open at once. The rest were not counted.",
			text.Count(mostOpen))
	}
}

func (s *Shape) priced(list prices.List) *Shape {
	priced := *s
	priced.Errors = maps.Clone(s.Errors)
	// A read that finds nothing still had to look, so it counts as one item returned.
	priced.ReadPerReturned = float64(s.Read) / float64(max(1, s.Returned, min(s.begun, s.Read)))
	million := 1e6 / float64(s.Calls)
	priced.DollarsPerMillion = list.Bill([]prices.Usage{{Reads: million * s.RCU, Writes: million * s.WCU}}).Total()
	return &priced
}

func (r *Report) wastefulRead(s *Shape) {
	if found, wasteful := review.WastefulRead(s.ReadPerReturned); wasteful {
		found.Evidence = fmt.Sprintf("It read %s and returned %s, since a filter applies after the read. "+
			"Every item read is paid for: %s RCU in this run, and more as the table grows.",
			text.Plural(s.Read, "item"), text.Count(s.Returned), text.Units(s.RCU))
		if s.Op == "Scan" {
			found.Remedy = "If the filter tests the partition key of the table or an index, send a Query. Otherwise: " + found.Remedy
		}
		r.find(s, found)
	}
}

// Reaches reports whether a finding is at the level or above it.
func (r *Report) Reaches(level review.Level) bool { return review.Reaches(r.Findings, level) }

func (r *Report) find(s *Shape, f review.Finding) {
	f.Table, f.Index, f.Pattern = s.Table, s.Index, s.Name()
	if s.Condition != "" {
		f.Pattern += ": " + s.Condition
	}
	r.add(f)
}

func (r *Report) add(f review.Finding) {
	kind := [2]string{f.Rule, string(f.Level)}
	if r.alike[kind]++; r.alike[kind] <= mostFindings {
		r.Findings = append(r.Findings, f)
	} else if r.alike[kind] == mostFindings+1 {
		r.limit("Only the first %d %ss of %s are listed.", mostFindings, f.Level, f.Rule)
	}
}

func (r *Report) limit(format string, args ...any) {
	r.Limits = append(r.Limits, fmt.Sprintf(format, args...))
}
