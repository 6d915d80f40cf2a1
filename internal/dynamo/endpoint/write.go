package endpoint

import (
	"context"
	"fmt"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
)

// failedCondition reports whether a write was refused for what the table holds, which the endpoint may see otherwise.
func failedCondition(reply api.Reply) bool {
	return reply.Cost.Throttled == 0 && isVerdict(reply.Err)
}

func isVerdict(refusal *api.Error) bool {
	if refusal == nil {
		return false
	}
	return refusal.Code == api.CodeConditionFailed || refusal.Code == api.CodeTransactionCanceled || refusal.Code == api.CodeDuplicateItem
}

// write carries out a write that the model has made, or whose condition failed there.
func (m *Mirror) write(ctx context.Context, x exchange) (api.Reply, error) {
	input := x.request.Input
	switch in := input.(type) {
	case *api.BatchWriteItemInput:
		return x.reply, m.flush(ctx) // without the writes that were throttled
	case *api.ExecuteStatementInput, *api.BatchExecuteStatementInput, *api.ExecuteTransactionInput:
		// Emulators each read PartiQL writes in their own way, so they are given the items that result.
		return modelled(x.reply), m.flush(ctx)
	case *api.TransactWriteItemsInput:
		if in.ClientRequestToken != "" && x.reply.Err == nil && !x.changed {
			return modelled(x.reply), nil // a repeat
		}
		// The endpoint would remember the token from another run, and by another clock.
		input = &api.TransactWriteItemsInput{TransactItems: in.TransactItems}
	}
	output, err := m.forward(ctx, input)
	refusal := refusalIn(err)
	if err != nil && refusal == nil {
		return x.reply, err // the change is still queued, whether or not it arrived
	}
	for _, t := range m.tables {
		t.sent()
	}
	ours, theirs := attributesOf(x.reply.Output), attributesOf(output)
	if (refusal == nil) == (x.reply.Err == nil) && (refusal == nil || isVerdict(refusal)) && (ours == nil || ours.Equal(*theirs)) {
		return x.reply, nil
	}

	if refusal != nil && !isVerdict(refusal) {
		if !m.Strict {
			_, _ = m.recheck(ctx, x.looked) // takes the write back from the model; the refusal is the news
		}
		return x.reply, refusal
	}
	differed, err := m.recheck(ctx, x.looked)
	switch {
	case err != nil || !differed && refusal == nil && x.reply.Err == nil:
		return x.reply, err // the item is the same, so only the choice of attributes differed
	case m.Strict:
		return x.reply, fmt.Errorf("the endpoint %s judged the condition of a %s otherwise than DynamoDB does. "+
			"Try another endpoint, %s", m.session.url, x.request.Op, wayOut)
	case refusal != nil:
		return api.Reply{Err: api.Errorf(refusal.Code, "The conditional request failed"), Cost: x.reply.Cost}, nil
	case ours != nil:
		*ours = *theirs
		return x.reply, nil
	}
	return api.Reply{Output: withoutCapacity(output), Cost: x.reply.Cost}, nil
}

func attributesOf(output any) *item.Item {
	switch out := output.(type) {
	case *api.PutItemOutput:
		return &out.Attributes
	case *api.UpdateItemOutput:
		return &out.Attributes
	case *api.DeleteItemOutput:
		return &out.Attributes
	}
	return nil
}

// withoutCapacity drops the endpoint's figures, which cannot be trusted and name its tables.
func withoutCapacity(output any) any {
	switch out := output.(type) {
	case *api.PutItemOutput:
		return &api.PutItemOutput{Attributes: out.Attributes}
	case *api.UpdateItemOutput:
		return &api.UpdateItemOutput{Attributes: out.Attributes}
	case *api.DeleteItemOutput:
		return &api.DeleteItemOutput{Attributes: out.Attributes}
	}
	return &api.TransactWriteItemsOutput{}
}
