package faults

import (
	"context"
	"math/rand/v2"
	"slices"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
)

// slowOneIn is how many transactions there are for each that Conflicts keeps open.
const slowOneIn = 4

// Conflicts keeps some transactions open for as long as linger takes, which must let other requests in meanwhile.
// A write to one of their items is then refused, though never the same one twice. So, as in the service, only
// requests that overlap in time can conflict.
func Conflicts(next api.Handler, tables Definitions, seed int64, linger func(context.Context)) api.Handler {
	return &contender{next: next, tables: tables, linger: linger, random: rand.New(rand.NewPCG(uint64(seed), 3)), open: map[ID]int{}}
}

type contender struct {
	next    api.Handler
	tables  Definitions
	linger  func(context.Context)
	random  *rand.Rand
	open    map[ID]int // how many open transactions have each item
	refused spared
}

func (c *contender) Handle(ctx context.Context, request api.Request) (api.Reply, error) {
	transaction, _ := request.Input.(*api.TransactWriteItemsInput)
	if transaction == nil && len(c.open) == 0 || !valid(request) {
		return c.next.Handle(ctx, request)
	}
	items, content := c.written(request.Input), request.Input
	if transaction != nil {
		content = transaction.TransactItems // each try may have a new token
	}
	if slices.ContainsFunc(items, c.isOpen) && c.refused.add(IDOf(content)) {
		return api.Reply{Err: c.refusal(request, items)}, nil
	}
	if transaction != nil && c.random.IntN(slowOneIn) == 0 {
		c.keepOpen(ctx, items)
	}
	return c.next.Handle(ctx, request)
}

func (c *contender) isOpen(id ID) bool { return c.open[id] > 0 }

func (c *contender) keepOpen(ctx context.Context, items []ID) {
	for _, id := range items {
		c.open[id]++
	}
	c.linger(ctx)
	for _, id := range items {
		if c.open[id]--; c.open[id] == 0 {
			delete(c.open, id)
		}
	}
}

func (c *contender) refusal(request api.Request, items []ID) *api.Error {
	if request.Op != "TransactWriteItems" {
		return api.Errorf(api.CodeTransactionConflict, conflict)
	}
	reasons := make([]api.CancellationReason, len(items))
	for i, id := range items {
		if reasons[i].Code = "None"; c.isOpen(id) {
			reasons[i] = api.CancellationReason{Code: "TransactionConflict", Message: conflict}
		}
	}
	return api.Cancelled(reasons)
}

// written lists the items of a single write, or of each action of a transaction.
func (c *contender) written(input any) (items []ID) {
	switch in := input.(type) {
	case *api.PutItemInput:
		return []ID{c.tables.ItemID(in.TableName, in.Item)}
	case *api.UpdateItemInput:
		return []ID{c.tables.ItemID(in.TableName, in.Key)}
	case *api.DeleteItemInput:
		return []ID{c.tables.ItemID(in.TableName, in.Key)}
	case *api.TransactWriteItemsInput:
		for _, action := range in.TransactItems {
			items = append(items, c.tables.ItemID(action.Table(), subjectOf(action)))
		}
	}
	return items
}

func subjectOf(action api.TransactWriteItem) item.Item {
	switch {
	case action.ConditionCheck != nil:
		return action.ConditionCheck.Key
	case action.Put != nil:
		return action.Put.Item
	case action.Delete != nil:
		return action.Delete.Key
	case action.Update != nil:
		return action.Update.Key
	}
	return nil
}
