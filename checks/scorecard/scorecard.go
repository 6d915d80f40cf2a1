// Package scorecard measures a table design by its access patterns. From a sample of each
// pattern's calls it works out the path taken, the cost, the heat and the month's usage at the
// pattern's stated rate, and a contract for each index. It runs nothing itself.
package scorecard

import (
	"cmp"
	"iter"

	"ddblab/internal/base/lists"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/requestlog"
	"ddblab/internal/dynamo/prices"
	"ddblab/labs"
)

// Pattern is one way in which an application reads or writes.
type Pattern = labs.Pattern

// Design is a set of filled tables. An engine is one.
type Design interface {
	Tables() []engine.TableInfo
	Items(table, index string) iter.Seq[item.Item]
}

// Sample is what some typical calls of a pattern did. A page counts as a call.
type Sample struct {
	Pattern Pattern
	Calls   []Call
	// Thin says that the calls were drawn from too little data to show which keys are busy.
	Thin bool
	// Sifted says that a thin sample has only the touches that more data would not change.
	Sifted bool
}

// Call is the work of one call.
type Call struct {
	Requests []requestlog.Entry
	// Touches come from Engine.Observe.
	Touches []engine.Touch
	// Rows is how many rows the caller got.
	Rows int
}

// Card is the measure of a design.
type Card struct {
	Rows []Row `json:"rows"`
	// Contracts has each table, followed by its indexes.
	Contracts []Contract `json:"contracts"`
	// Usage is a month on demand, for each contract. A pattern without calls adds nothing to it.
	Usage []prices.Usage `json:"usage"`
	// Peak is the share of a key's ceiling that LimitHeat allowed.
	Peak float64 `json:"peak,omitempty"`

	loads []load
}

// Status says how a pattern fared.
type Status string

// The statuses.
const (
	Held   Status = "held"
	Failed Status = "failed"
	// Missing means that nothing serves the pattern yet.
	Missing Status = "missing"
	// Unmatched means that its calls found no item, and so prove nothing.
	Unmatched Status = "unmatched"
)

// Row is the measure of one pattern.
type Row struct {
	Pattern `json:"pattern"`
	Status  Status `json:"status"`
	Failure string `json:"failure,omitempty"`
	// Paths are the different requests made, first seen first.
	Paths []Path `json:"paths,omitempty"`
	// Calls is the size of the sample. RCU and WCU are its means.
	Calls           int     `json:"calls"`
	ReadPerReturned float64 `json:"readPerReturned"`
	RCU             float64 `json:"rcu"`
	WCU             float64 `json:"wcu"`
	// Hottest is this pattern's own load on its busiest key, or nil if its calls share no key.
	Hottest *Heat `json:"hottest,omitempty"`
	// Thin says that heat was not projected, for want of data.
	Thin bool `json:"thin,omitzero"`

	charges []api.Charge
}

// Build measures the samples, with a row for each. Scale is how many times as much data
// production holds as the design does.
func Build(design Design, samples []Sample, scale float64) *Card {
	card, tables := &Card{}, design.Tables()
	var loads []load
	var work []Work
	for _, sample := range samples {
		var own []load
		if !sample.Thin || sample.Sifted {
			own = project(sample)
		}
		row := measure(sample, tables)
		row.Hottest = hottest(own)
		card.Rows, loads = append(card.Rows, row), append(loads, own...)
		work = append(work, Work{row.charges, row.Rate * prices.SecondsPerMonth / float64(max(1, row.Calls))})
	}
	card.loads = loads
	card.Contracts = contracts(design, card.Rows, combine(loads))
	card.Usage = Month(tables, work, scale)
	for i, contract := range card.Contracts {
		card.Usage[i].Name = contract.Name()
	}
	return card
}

func measure(sample Sample, tables []engine.TableInfo) Row {
	row := Row{Pattern: sample.Pattern, Status: Held, Calls: len(sample.Calls), Thin: sample.Thin}
	if row.Calls == 0 {
		row.Status = Missing
		return row
	}
	var spent api.Cost
	returned := 0
	for _, call := range sample.Calls {
		returned += call.Rows
		for _, entry := range call.Requests {
			spent.Add(entry.Reply.Cost)
			for _, path := range pathsOf(entry, tables) {
				row.Paths = lists.AppendNew(row.Paths, path)
			}
		}
	}
	row.charges = spent.Charges
	row.RCU, row.WCU = spent.RCU()/float64(row.Calls), spent.WCU()/float64(row.Calls)
	row.ReadPerReturned = float64(spent.Read) / float64(cmp.Or(returned, row.Calls))
	return row
}

// Fail marks a pattern's row, unless it has failed already.
func (c *Card) Fail(pattern string, status Status, reason string) {
	for i := range c.Rows {
		if row := &c.Rows[i]; row.Name == pattern && row.Failure == "" {
			row.Status, row.Failure = status, reason
		}
	}
}

// Month is the price of the pattern's requests for a month on demand.
func (r Row) Month(list prices.List) float64 {
	calls := r.Rate * prices.SecondsPerMonth
	return list.Bill([]prices.Usage{{Reads: calls * r.RCU, Writes: calls * r.WCU}}).Total()
}
