package judge

import (
	"cmp"
	"fmt"
	"slices"

	"ddblab/checks/scorecard"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/prices"
	"ddblab/labs"
)

// Design judges the heat and the bill of an open design.
func Design(card *scorecard.Card, limits *labs.Scorecard) (findings []Finding, remarks []string) {
	stuck, curable := card.LimitHeat(limits.Peak)
	for _, key := range stuck {
		message := fmt.Sprintf("%s The limit here is %.0f%%, and no split can help this key. "+
			"Can the load go to more key values, or can each request cost less?", key.Sentence(), 100*limits.Peak)
		findings = append(findings, Finding{Check: labs.CheckHotKey, Pattern: key.Patterns[0], Message: message})
	}
	for _, key := range curable {
		const remark = " The load is spread over its sort keys, so the service would split it in time, and throttle until then."
		remarks = append(remarks, key.Sentence()+remark)
	}
	// An unfinished design already too dear will not get cheaper by being finished.
	list := prices.Builtin()
	if bill := list.Bill(card.Usage); limits.Dollars > 0 && bill.Total() > limits.Dollars {
		part := slices.MaxFunc(bill, func(a, b prices.Line) int { return cmp.Compare(a.Total(), b.Total()) })
		row := slices.MaxFunc(card.Rows, func(a, b scorecard.Row) int { return cmp.Compare(a.Month(list), b.Month(list)) })
		message := fmt.Sprintf("A month would cost %s; the budget is %s. ", text.Dollars(bill.Total()), text.Dollars(limits.Dollars)) +
			fmt.Sprintf("The dearest pattern is %s, at %s WCU and %s RCU a call ", row.Name, text.Units(row.WCU), text.Units(row.RCU)) +
			fmt.Sprintf("(%s a month), and the dearest table or index is %s ", text.Dollars(row.Month(list)), part.Name) +
			fmt.Sprintf("(%s). How large are the items that the pattern touches, and how many copies of them?", text.Dollars(part.Total()))
		findings = append(findings, Finding{Check: labs.CheckBill, Pattern: row.Name, Message: message})
	}
	return findings, remarks
}
