package scorecard

import (
	"cmp"
	"slices"
)

// Overload is a key that is past its ceiling with every pattern at its peak.
type Overload struct {
	Heat
	// Stuck is the part of the load that no split can help, if that part alone is past the ceiling.
	Stuck *Heat
}

// Overloads lists the keys that are past their ceiling: first those that no split can help, then the hottest.
// Unlike LimitHeat, it does not let the busiest pattern decide whether a split could help, so more load never
// makes a key look better. It brings the contracts into line with that.
func (c *Card) Overloads() []Overload {
	c.Peak = 1
	stuck := map[spot]*Heat{}
	for _, l := range combine(slices.DeleteFunc(slices.Clone(c.loads), func(l load) bool { return l.splittable })) {
		if heat := hottest([]load{l}); heat.Share > 1 {
			stuck[l.spot] = heat
		}
	}
	var over []Overload
	sums := combine(c.loads)
	for i := range sums {
		if heat := hottest(sums[i : i+1]); heat.Share > 1 {
			heat.Splittable = stuck[sums[i].spot] == nil
			sums[i].splittable = heat.Splittable
			over = append(over, Overload{*heat, stuck[sums[i].spot]})
		}
	}
	for i := range c.Contracts {
		c.Contracts[i].takeHeat(sums)
	}
	curable := func(o Overload) int { return slices.Index([]bool{false, true}, o.Splittable) }
	slices.SortStableFunc(over, func(a, b Overload) int { return cmp.Or(curable(a)-curable(b), cmp.Compare(b.Share, a.Share)) })
	return over
}

// OverloadsOf is Overloads for samples alone, whose tables may be gone.
func OverloadsOf(samples []Sample) []Overload {
	var card Card
	for _, sample := range samples {
		card.loads = append(card.loads, project(sample)...)
	}
	return card.Overloads()
}

// Spends is the mean units that a call takes from a table or index.
func (r Row) Spends(table, index string, write bool) float64 {
	charge, _ := chargeTo(r.charges, table, index)
	if write {
		return charge.WCU / float64(max(1, r.Calls))
	}
	return charge.RCU / float64(max(1, r.Calls))
}
