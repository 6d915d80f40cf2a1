package review

import (
	"slices"

	"ddblab/checks/scorecard"
)

// What a review shares with `ddblab run`, which judges real requests in place of patterns.

// wasteful is how many items read for each row returned earn a finding.
const wasteful = 10

// OverCeiling is the finding for a key over its ceiling, without its evidence.
func OverCeiling(heat *scorecard.Heat) Finding {
	found := Finding{Rule: "hot-key", Level: Warning, Table: heat.Table, Index: heat.Index, Lab: "hot-keys"}
	found.Remedy = "Cache what many callers read, or spread it over more keys."
	if heat.Unit == "WCU" {
		found.Remedy = "Add to the partition key something that its readers know, or a shard number, " +
			"until no key is near 1,000 WCU a second."
	}
	return found
}

// WastefulRead is the finding for a filtered read, without its evidence, and whether the read earns it.
func WastefulRead(readPerReturned float64) (Finding, bool) {
	return Finding{
		Rule: "wasteful-read", Level: Warning, Lab: "query-vs-scan",
		Remedy: "Put the filtered attribute into a key, or keep a sparse index of the matches, if that would cost less.",
	}, readPerReturned > wasteful
}

// Sort puts the most serious findings first.
func Sort(findings []Finding) {
	slices.SortStableFunc(findings, func(a, b Finding) int { return b.Level.rank() - a.Level.rank() })
}

// Reaches reports whether a finding is at the level or above it.
func Reaches(findings []Finding, level Level) bool {
	return slices.ContainsFunc(findings, func(f Finding) bool { return f.Level.rank() >= level.rank() })
}
