package review

import (
	"fmt"
	"slices"

	"ddblab/checks/scorecard"
	"ddblab/internal/base/lists"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/model"
)

// maxActions is DynamoDB's limit for one transaction.
const maxActions = 100

// checkTransaction reads the actions of a transaction, each of which is much like a pattern.
func (p *Patterns) checkTransaction(whole *pattern) {
	actions := 0
	for i, w := range whole.Transaction {
		step := &pattern{written: w, at: fmt.Sprintf("%s.transaction[%d]", whole.at, i), inTransaction: true}
		own := w.Name == "" && w.Title == "" && w.Rate == "" && w.PeakRate == "" && w.Transaction == nil
		p.file.Expect(own, step.at, "name, title, rate, peakRate and transaction belong to the whole transaction, not to one action")
		plain := w.Index == "" && w.Filter == "" && w.Order == "" && w.PageSize == "" && w.Shards == "" && w.Freshness == ""
		p.file.Expect(plain, step.at, "a transaction reads single items of a table, so give a read only its `key`")
		if step.Action = p.choice(w.Action, step.at+".action", actQuery, actPut, actUpdate, actDelete, actCheck); step.Action == "" {
			continue
		}
		if step.Name, step.row = whole.Name, whole.row; step.Table == "" {
			step.Table = whole.Table
		}
		p.checkAction(step)
		step.times = p.whole(w.Times, step.at+".times", 1, maxActions)
		actions, whole.steps = actions+step.times, append(whole.steps, step)
		p.file.Expect(step.reads() == whole.steps[0].reads(), step.at,
			"a transaction either reads or writes; to test an item beside the writes, use `action: check`")
	}
	p.file.Expect(len(whole.Transaction) > 0 && actions <= maxActions, whole.at+".transaction",
		"a transaction has from 1 to %d actions", maxActions)
}

// joinActions makes whole calls from the samples of a transaction's actions. DynamoDB charges each action alone.
func joinActions(p *plan, runs []*trial) (*trial, error) {
	whole := &trial{sample: scorecard.Sample{Pattern: p.row, Sifted: true}, matched: mostCalls, found: true}
	for _, run := range runs {
		run.keepRecurring()
		whole.matched, whole.found = min(whole.matched, run.matched), whole.found && run.found
		whole.sample.Thin = whole.sample.Thin || run.sample.Thin
	}
	for n := range mostCalls {
		for i, run := range runs {
			times := p.parts[i].times
			for k := range times {
				part := run.sample.Calls[(n*times+k)*len(run.sample.Calls)/(mostCalls*times)]
				whole.call.Requests, whole.call.Rows = append(whole.call.Requests, part.Requests...), whole.call.Rows+part.Rows
				whole.call.Touches = append(whole.call.Touches, part.Touches...)
			}
		}
		whole.endCall()
	}
	if slices.ContainsFunc(whole.sample.Calls, oversized) {
		return nil, &unserved{"DynamoDB would refuse this transaction: its items come to more than 4 MB.",
			"Write fewer or smaller items in one transaction.", "uniqueness"}
	}
	return whole, nil
}

// keepRecurring leaves the touches that heat would be projected from. The others would seem busy once a short sample is stretched.
func (t *trial) keepRecurring() {
	spot := func(touch engine.Touch) [2]string { return [2]string{touch.Index, touch.Key} }
	calls := map[[2]string]int{}
	for _, call := range t.sample.Calls {
		for _, at := range lists.AppendNew(nil, lists.Map(call.Touches, spot)...) {
			calls[at]++
		}
	}
	rare := func(touch engine.Touch) bool {
		return t.sample.Thin && !t.sample.Sifted || calls[spot(touch)] < min(scorecard.FewestCalls, len(t.sample.Calls))
	}
	for i, call := range t.sample.Calls {
		t.sample.Calls[i].Touches = slices.DeleteFunc(slices.Clone(call.Touches), rare)
	}
}

// oversized goes by the least size that the table's units allow: two units are charged for each block begun.
func oversized(call scorecard.Call) bool {
	bytes := 0.0
	for _, request := range call.Requests {
		for _, charge := range request.Reply.Cost.Charges {
			if charge.Index == "" {
				bytes += max(0, charge.WCU/2-1)*model.WriteUnitBytes + max(0, charge.RCU/2-1)*model.ReadUnitBytes
			}
		}
	}
	return bytes > model.TransactionBytes
}

// request sends a single-item request as it is, or as the one action of a transaction.
func (p *plan) request(input any) api.Request {
	var action api.TransactWriteItem
	switch in := input.(type) {
	case *api.GetItemInput:
		if !p.inTransaction {
			return api.NewRequest(in)
		}
		get := api.TransactGetItem{Get: &api.Get{TableName: in.TableName, Key: in.Key}}
		return api.NewRequest(&api.TransactGetItemsInput{TransactItems: []api.TransactGetItem{get}})
	case *api.PutItemInput:
		action.Put = &api.Put{TableName: in.TableName, Item: in.Item}
	case *api.DeleteItemInput:
		action.Delete = &api.Delete{TableName: in.TableName, Key: in.Key}
	case *api.UpdateItemInput:
		action.Update = &api.Update{
			TableName: in.TableName, Key: in.Key, UpdateExpression: in.UpdateExpression,
			ExpressionAttributeNames: in.ExpressionAttributeNames, ExpressionAttributeValues: in.ExpressionAttributeValues,
		}
	case *api.ConditionCheck:
		action.ConditionCheck = in
	}
	if !p.inTransaction {
		return api.NewRequest(input)
	}
	return api.NewRequest(&api.TransactWriteItemsInput{TransactItems: []api.TransactWriteItem{action}})
}
