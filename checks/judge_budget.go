package checks

import (
	"fmt"
	"time"

	"ddblab/checks/scorecard"
	"ddblab/internal/base/text"
	"ddblab/labs"
)

const (
	unitPerReturned = "read for each one returned"
	unitPace        = "WCU in its busiest second"
	unitInFlight    = "requests under way at once"
	unitRoundTrips  = "round trips, one after another"
)

// pace follows the write units that a call spends in each second of its life.
type pace struct {
	second           time.Duration
	thisSecond, peak float64
}

func (p *pace) spend(elapsed time.Duration, units float64) {
	if second := elapsed.Truncate(time.Second); second != p.second {
		p.second, p.thisSecond = second, 0
	}
	p.thisSecond += units
	p.peak = max(p.peak, p.thisSecond)
}

// bound is one figure that a budget can limit.
type bound struct {
	limit   labs.JQ
	unit    string
	measure func(*call) float64
}

func bounds(b *labs.Budget) []bound {
	return []bound{
		{b.RCU, "RCU", func(c *call) float64 { return c.cost.RCU }},
		{b.WCU, "WCU", func(c *call) float64 { return c.cost.WCU }},
		{b.WCUPerSecond, unitPace, func(c *call) float64 { return c.pace.peak }},
		{b.Read, "items read", func(c *call) float64 { return float64(c.cost.Read) }},
		{b.ReadPerReturned, unitPerReturned, func(c *call) float64 { return float64(c.cost.Read) / float64(max(1, c.rows())) }},
		{b.Requests, "requests", func(c *call) float64 { return float64(c.cost.Requests) }},
		{b.InFlight, unitInFlight, func(c *call) float64 { return float64(c.mostInFlight) }},
		{b.RoundTrips, unitRoundTrips, func(c *call) float64 { return float64(c.roundTrips) }},
	}
}

// judgeBudget reports the first bound that is broken, with the call that breaks it most.
func (r *run) judgeBudget(budget *labs.Budget, calls []*call) (evidence, error) {
	for _, b := range bounds(budget) {
		if b.limit == "" {
			continue
		}
		var worst *call
		var worstLimit, spent, allowed, count float64
		for _, whole := range calls {
			limit, err := r.number(b.limit, whole.subject, r.callScope(whole, b.limit))
			if err != nil {
				return evidence{}, err
			}
			for _, c := range whole.parts() {
				spent, allowed, count = spent+b.measure(c), allowed+limit, count+1
				if over := b.measure(c) - limit; over > 0 && (worst == nil || over > b.measure(worst)-worstLimit) {
					worst, worstLimit = c, limit
				}
			}
		}
		switch {
		case budget.Average && spent > allowed:
			return evidence{sentence: fmt.Sprintf("Over %s, the average was %s %s; the budget is %s.",
				text.Plural(int(count), "call"), text.Units(spent/count), b.unit, text.Units(allowed/count))}, nil
		case !budget.Average && worst != nil:
			return evidence{r.overspent(worst, b, worstLimit), worst}, nil
		}
	}
	return evidence{}, nil
}

// overspent says how a call broke a bound.
func (r *run) overspent(c *call, b bound, limit float64) string {
	who := c.title()
	if c.function == "" && c.byAnswer {
		who = "You"
	}
	spent, allowed := text.Units(b.measure(c)), text.Units(limit)
	switch {
	case b.unit == unitPace:
		return fmt.Sprintf("%s spent %s %s; the budget is %s.", who, spent, b.unit, allowed)
	case b.unit == unitInFlight || b.unit == unitRoundTrips:
		return fmt.Sprintf("%s had %s %s; the budget is %s.", who, spent, b.unit, allowed)
	case b.unit == unitPerReturned && c.rows() == 0:
		return fmt.Sprintf("%s; the budget is %s %s.", r.activity(who, c, b.unit), allowed, b.unit)
	}
	return fmt.Sprintf("%s (%s %s; the budget is %s).", r.activity(who, c, b.unit), spent, b.unit, allowed)
}

// activity says what a call spent its capacity on.
func (r *run) activity(who string, c *call, unit string) string {
	if unit != "WCU" && (c.cost.Read > 0 || c.cost.WCU == 0) {
		return fmt.Sprintf("%s read %s to return %s", who, text.Plural(c.cost.Read, "item"), text.Count(c.rows()))
	}
	var shares []string
	for _, charge := range r.charges(c) {
		if charge.WCU > 0 {
			shares = append(shares, fmt.Sprintf("%s on %s", text.Units(charge.WCU), scorecard.Resource(charge.Table, charge.Index)))
		}
	}
	return fmt.Sprintf("%s spent write units: %s", who, text.List(shares))
}
