// Package faults does, on demand, what the service may do at any time and an emulator never does: it ends pages early,
// leaves part of a batch unprocessed, and fails requests. Each fault is a handler in front of another, and serves
// one request at a time. The grader's faults strike one call hard. Those in mild.go and conflicts.go are for whole
// programs, and a right one survives them.
package faults

import (
	"context"
	"reflect"
	"slices"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/partiql"
)

const (
	// PageItems is the length of a short page. Items of nearly 400 KB would fill 1 MB with as many.
	PageItems = 3
	// SmallLimit is the greatest Limit that is served whole, since its sender may rightly want no more than one page.
	SmallLimit = 100
)

// ShortPages ends each page of a Query, a Scan or a PartiQL statement after PageItems items.
func ShortPages(next api.Handler) api.Handler {
	return api.HandlerFunc(func(ctx context.Context, request api.Request) (api.Reply, error) {
		shortened, _ := shorten(request)
		return next.Handle(ctx, shortened)
	})
}

// Shortens reports whether ShortPages would change a request.
func Shortens(request api.Request) bool {
	_, changed := shorten(request)
	return changed
}

func shorten(request api.Request) (api.Request, bool) {
	var limit **int
	shortened := request
	switch in := request.Input.(type) {
	case *api.QueryInput:
		changed := *in
		shortened.Input, limit = &changed, &changed.Limit
	case *api.ScanInput:
		changed := *in
		shortened.Input, limit = &changed, &changed.Limit
	case *api.ExecuteStatementInput:
		changed := *in
		shortened.Input, limit = &changed, &changed.Limit
	}
	if limit == nil || *limit != nil && **limit <= SmallLimit || partiql.WritesItems(request) {
		return request, false
	}
	*limit = new(PageItems)
	return shortened, true
}

// Failing refuses one request, and its repeats for a while. An SDK's own retries are all refused, and not counted.
type Failing struct {
	Next    api.Handler
	Doomed  api.Request
	Refusal *api.Error
	// Times is how often the request is to be refused, and Refused how often it has been.
	Times, Refused int

	// refusing says that the sender's latest try was refused.
	refusing bool
}

// Handle implements api.Handler.
func (f *Failing) Handle(ctx context.Context, request api.Request) (api.Reply, error) {
	if !reflect.DeepEqual(request.Input, f.Doomed.Input) {
		return f.Next.Handle(ctx, request)
	}
	if !request.Resent || !f.refusing {
		if f.refusing = f.Refused < f.Times; !f.refusing {
			return f.Next.Handle(ctx, request)
		}
		f.Refused++
	}
	return api.Reply{Err: f.Refusal}, nil
}

const (
	throttled = "Throughput exceeds the current capacity of your table or index."
	conflict  = "Transaction is ongoing for the item"
)

// Errors lists the kinds of error that a sound request can meet, the commonest first.
// A transaction is cancelled with the exception that a failed condition raises too, and only its reasons differ.
func Errors(request api.Request) []*api.Error {
	all := []*api.Error{
		api.Errorf(api.CodeInternal, "Internal server error"),
		api.Errorf(api.CodeThrottling, throttled),
		api.Errorf(api.CodeProvisionedThroughput, "The level of configured provisioned throughput for the table was exceeded."),
		api.Errorf(api.CodeResourceNotFound, "Requested resource not found"),
		api.Errorf(api.CodeAccessDenied, "User is not authorized to perform: dynamodb:%s", request.Op),
	}
	actions := 0
	switch in := request.Input.(type) {
	case *api.PutItemInput, *api.UpdateItemInput, *api.DeleteItemInput:
		return append(all, api.Errorf(api.CodeTransactionConflict, conflict))
	case *api.TransactWriteItemsInput:
		actions = len(in.TransactItems)
	case *api.TransactGetItemsInput:
		actions = len(in.TransactItems)
	case *api.ExecuteTransactionInput:
		actions = len(in.TransactStatements)
	default:
		return all
	}
	cancelled := func(code, message string) *api.Error {
		return api.Cancelled(slices.Repeat([]api.CancellationReason{{Code: code, Message: message}}, actions))
	}
	return append([]*api.Error{cancelled("ThrottlingError", throttled), cancelled("TransactionConflict", conflict)}, all...)
}
