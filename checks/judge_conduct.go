package checks

import (
	"fmt"
	"maps"
	"slices"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/partiql"
	"ddblab/labs"
)

// serve answers a request, and holds the caller to what every function owes its writes.
func (r *run) serve(step *labs.Step, c *call, sent api.Request) (api.Reply, error) {
	if step.Blackout {
		return cutOff(c, sent), nil
	}
	if operation, _ := api.Lookup(sent.Op); !operation.Writes || partiql.First(sent) != nil && !partiql.WritesItems(sent) {
		return r.handler.Handle(r.ctx, sent)
	}
	// In a load, calls share an instance, so a write cannot be pinned on one of them.
	if step.Load == nil && !c.ended.IsZero() && c.thrown == nil {
		r.fail(labs.CheckAwaits, fmt.Sprintf("%s returned while its %s was still under way. Its caller would take the work as done, "+
			"and a process can be frozen as soon as a function returns. Is every write awaited? forEach does not wait.", c.title(), sent.Op), nil)
	}
	if step.Outage {
		return cutOff(c, sent), nil
	}
	return r.handler.Handle(r.ctx, sent)
}

// firstOfBatch cuts a batch of several writes down to its first. A batch is not a transaction:
// DynamoDB may leave any of it unprocessed, and a caller that dies never sends that part again.
func firstOfBatch(sent api.Request) (api.Request, bool) {
	batch, isBatch := sent.Input.(*api.BatchWriteItemInput)
	if !isBatch || len(batch.RequestItems) == 0 {
		return sent, false
	}
	table := slices.Min(slices.Collect(maps.Keys(batch.RequestItems)))
	writes := batch.RequestItems[table]
	if len(writes) == 0 || len(writes) == 1 && len(batch.RequestItems) == 1 {
		return sent, false
	}
	part := *batch
	part.RequestItems = map[string][]api.WriteRequest{table: writes[:1]}
	sent.Input = &part
	return sent, true
}

func cutOff(c *call, sent api.Request) api.Reply {
	c.cutOff = outageError(sent)
	return api.Reply{Err: c.cutOff}
}

// outageError cancels a transaction instead of failing it, because the exception
// is then the one that a failed condition raises, and only its reasons differ.
func outageError(sent api.Request) *api.Error {
	transaction, ok := sent.Input.(*api.TransactWriteItemsInput)
	if !ok {
		return api.Errorf(api.CodeInternal, "Internal server error")
	}
	throttled := api.CancellationReason{Code: "ThrottlingError", Message: "Throughput exceeds the current capacity of your table or index."}
	return api.Cancelled(slices.Repeat([]api.CancellationReason{throttled}, len(transaction.TransactItems)))
}

func (r *run) judgeOutage(c *call) {
	switch {
	case c.cutOff == nil || c.thrown != nil:
	case c.cutOff.Code == api.CodeTransactionCanceled:
		r.fail(labs.CheckErrors, fmt.Sprintf("DynamoDB cancelled the transaction with the reason ThrottlingError and wrote nothing, yet %s returned as usual. "+
			"A failed condition is only one reason for a TransactionCanceledException. Look at its CancellationReasons, and let the others through.", c.title()), nil)
	default:
		r.fail(labs.CheckErrors, fmt.Sprintf("DynamoDB kept failing with InternalServerError, yet %s returned as usual. "+
			"Catch only the error that you expect, by its name, and let the others through.", c.title()), nil)
	}
}
