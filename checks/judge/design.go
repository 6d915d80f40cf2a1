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
		message := fmt.Sprintf("%s The limit here is %.0f%%, and DynamoDB cannot split this key over partitions. "+
			"Can the load go to more key values, or can each request cost less?", key.Sentence(), 100*limits.Peak)
		findings = append(findings, Finding{Check: labs.CheckHotKey, Pattern: key.Patterns[0], Message: message})
	}
	for _, key := range curable {
		const remark = " Its load is spread over many sort keys, so DynamoDB would split it later, and throttle until then."
		remarks = append(remarks, key.Sentence()+remark)
	}
	// An unfinished design already too dear will not get cheaper by being finished.
	list := prices.Builtin()
	if bill := list.Bill(card.Usage); limits.Dollars > 0 && bill.Total() > limits.Dollars {
		part := slices.MaxFunc(bill, func(a, b prices.Line) int { return cmp.Compare(a.Total(), b.Total()) })
		row := slices.MaxFunc(card.Rows, func(a, b scorecard.Row) int { return cmp.Compare(a.Month(list), b.Month(list)) })
		message := fmt.Sprintf("A month would cost %s; the budget is %s. ", text.Dollars(bill.Total()), text.Dollars(limits.Dollars)) +
			fmt.Sprintf("The most expensive pattern is %s, at %s WCU and %s RCU a call ",
				row.Name, text.Units(row.WCU), text.Units(row.RCU)) +
			fmt.Sprintf("(%s a month), and the most expensive table or index is %s ", text.Dollars(row.Month(list)), part.Name) +
			fmt.Sprintf("(%s). ", text.Dollars(part.Total())) +
			"How large are the items that the pattern uses? How many indexes hold a copy of them?"
		findings = append(findings, Finding{Check: labs.CheckBill, Pattern: row.Name, Message: message})
	}
	return findings, remarks
}
