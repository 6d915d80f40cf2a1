package review

import (
	"cmp"
	"fmt"
	"math"

	"ddblab/checks/scorecard"
	"ddblab/internal/app/review/userfiles"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/model"
	"ddblab/internal/dynamo/engine/schema"
)

// demand is the units a second that the patterns ask of a table or GSI, in reads or in writes.
type demand struct {
	write      bool
	mean, peak float64
	patterns   []string
}

// ceiling is the most that a whole table or GSI serves in a second.
type ceiling struct {
	units int64
	// name follows the number of units in a sentence.
	name, remedy string
	// sustained is the level for a mean rate past the ceiling, and brief the level for a peak alone.
	sustained, brief Level
}

// capacities compares each table's and GSI's settings with what the patterns ask of it.
func (r *Report) capacities() {
	for _, t := range r.Tables {
		for _, m := range t.All() {
			if !m.local() {
				r.judgeCapacity(t, m, r.demandOn(t, m, false))
				r.judgeCapacity(t, m, r.demandOn(t, m, true))
			}
		}
	}
}

func (r *Report) demandOn(t *Table, m *Measure, write bool) demand {
	d, spenders := demand{write: write}, []*Measure{m}
	if m.index == nil {
		spenders = append(spenders, t.locals()...)
	}
	for _, row := range r.Scorecard.Rows {
		units := 0.0
		for _, spender := range spenders {
			units += row.Spends(t.Name, spender.indexName(), write)
		}
		if peak := units * cmp.Or(row.PeakRate, row.Rate); peak > 0 {
			d.mean, d.peak, d.patterns = d.mean+units*row.Rate, d.peak+peak, append(d.patterns, row.Name)
		}
	}
	return d
}

// judgeCapacity reports the ceiling that gives the highest level.
func (r *Report) judgeCapacity(t *Table, m *Measure, d demand) {
	unit, _ := scorecard.Ceiling(d.write)
	count := func(units float64) string { return text.Count(int(math.Ceil(units - roundingError))) }
	var found Finding
	for _, c := range t.ceilings(m, d.write) {
		level, most := c.brief, float64(c.units)+roundingError
		if d.mean > most {
			level = c.sustained
		}
		if d.peak <= most || level.rank() <= found.Level.rank() {
			continue
		}
		found = Finding{Rule: "over-capacity", Level: level, Lab: "back-pressure", Remedy: c.remedy}
		found.Evidence = fmt.Sprintf("%s would ask %s for about %s %s a second", text.List(d.patterns), m.title(), count(d.mean), unit)
		if d.peak > d.mean {
			found.Evidence += fmt.Sprintf(", and %s at the peak", count(d.peak))
		}
		found.Evidence += fmt.Sprintf(". It has %s %s %s.", text.Count(int(c.units)), unit, c.name)
		if d.mean <= most {
			found.Evidence += " Burst capacity may cover a short peak, but is not guaranteed."
		}
		if d.write && m.global() {
			found.Evidence += " A GSI that cannot keep up gets the table's writes throttled."
		}
	}
	if found.Level == "" {
		return
	}
	r.find(m, found)
	if found.Level != Note {
		r.fail(d.patterns, found.Evidence)
	}
}

// roundingError keeps a sum of fractions that equals a ceiling from passing it.
const roundingError = 1e-6

func (t *Table) ceilings(m *Measure, write bool) []ceiling {
	settings := t.source.Throughput
	if m.index != nil {
		settings = m.index.Throughput
	}
	units := func(c schema.Capacity) int64 {
		if write {
			return c.Write
		}
		return c.Read
	}
	const raise = "Raise it above the peak, or make the patterns cheaper."
	quota := ceiling{model.TableQuota, "as its default quota", "Ask AWS to raise the quota, if you have not yet.", Warning, Warning}
	most, scaled := t.source.Scaling[userfiles.Scalable{Index: m.indexName(), Write: write}]
	provisioned := units(settings.Provisioned)
	switch {
	case t.source.OnDemand && units(settings.OnDemandMax) > 0:
		return []ceiling{{units(settings.OnDemandMax), "as its on-demand maximum", raise, Error, Warning}, quota}
	case t.source.OnDemand:
		return []ceiling{quota}
	case !scaled:
		const remedy = "Provision more than the peak, add auto scaling, or use on-demand mode. " +
			"If auto scaling is set up outside these files, check its maximum against the peak."
		return []ceiling{{provisioned, "provisioned", remedy, Error, Warning}}
	}
	start := ceiling{provisioned, "to start with, and auto scaling takes minutes to add more",
		"If the load can rise suddenly, raise the minimum, or use on-demand mode.", Note, Note}
	if most == userfiles.UnknownMaximum {
		start.remedy += " The files do not give auto scaling's maximum, so check that against the peak."
		return []ceiling{start, quota}
	}
	return []ceiling{{most, "at most, with auto scaling", raise, Error, Warning}, start}
}

// fail takes the tick from some patterns.
func (r *Report) fail(patterns []string, why string) {
	for _, name := range patterns {
		r.Scorecard.Fail(name, scorecard.Failed, why)
	}
}
