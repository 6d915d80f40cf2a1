package faults

import (
	"context"
	"math/rand/v2"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/partiql"
)

// LongPage is the most items that EarlyPages leaves on a page.
const LongPage = 25

// Paging is what a Query, a Scan or a PartiQL statement says of its page.
type Paging struct {
	Limit *int
	// After or Token is the cursor that it continues from.
	After item.Item
	Token string
}

// Continues reports whether an earlier page came before.
func (p Paging) Continues() bool { return p.After != nil || p.Token != "" }

// Continues reports whether a request asks for a further page of a read.
func Continues(request api.Request) bool {
	paging, _ := PagingOf(request)
	return paging.Continues()
}

// PagingOf reports whether a request is answered in pages.
func PagingOf(request api.Request) (Paging, bool) {
	switch in := request.Input.(type) {
	case *api.QueryInput:
		return Paging{Limit: in.Limit, After: in.ExclusiveStartKey}, true
	case *api.ScanInput:
		return Paging{Limit: in.Limit, After: in.ExclusiveStartKey}, true
	case *api.ExecuteStatementInput:
		return Paging{Limit: in.Limit, Token: in.NextToken}, true
	}
	return Paging{}, false
}

// NextPage is how to continue from a reply. It is the zero Paging if there is no more to read.
func NextPage(reply api.Reply) Paging {
	switch out := reply.Output.(type) {
	case *api.QueryOutput:
		return Paging{After: out.LastEvaluatedKey}
	case *api.ScanOutput:
		return Paging{After: out.LastEvaluatedKey}
	case *api.ExecuteStatementOutput:
		return Paging{Token: out.NextToken}
	}
	return Paging{}
}

// EarlyPages ends each page that would have more than LongPage items, unless it has a Limit of at most SmallLimit.
// A first page ends after one item, so that even a sender who wants only a few shows whether it can go on.
func EarlyPages(next api.Handler) api.Handler {
	return api.HandlerFunc(func(ctx context.Context, request api.Request) (api.Reply, error) {
		if paging, paged := PagingOf(request); paged && (paging.Limit == nil || *paging.Limit > SmallLimit) {
			request.Stint = api.Stint{Over: LongPage, After: 1}
			if paging.Continues() {
				request.Stint.After = LongPage
			}
		}
		return next.Handle(ctx, request)
	})
}

// HalfBatches leaves up to half of each batch unprocessed, chosen by the seed. A batch that
// sends any such entry again is served whole, so one more try is enough unless another sender has the same keys.
func HalfBatches(next api.Handler, tables Definitions, seed int64) api.Handler {
	random := rand.New(rand.NewPCG(uint64(seed), 1))
	left := map[string]*spared{"BatchGetItem": {}, "BatchWriteItem": {}}
	return api.HandlerFunc(func(ctx context.Context, request api.Request) (api.Reply, error) {
		entries := Entries(request.Input)
		resent := false
		for _, entry := range entries {
			resent = left[request.Op].remove(tables.ItemID(entry.Table, entry.Subject())) || resent
		}
		if !resent && len(entries) > 1 {
			request.Stint.Unprocessed = random.Perm(len(entries))[:1+random.IntN(len(entries)/2)]
		}
		reply, err := next.Handle(ctx, request)
		for _, entry := range Entries(reply.Output) {
			left[request.Op].add(tables.ItemID(entry.Table, entry.Subject()))
		}
		return reply, err
	})
}

func valid(request api.Request) bool {
	_, refusal := api.Prepare(request)
	return refusal == nil
}

// throttleGap is the mean number of requests before the first that is throttled. Each gap is that much longer than the last.
const throttleGap = 20

// Throttles refuses a request now and then, and never the same one twice. Refusals grow rarer, since an SDK has
// a budget of retries. Transactions are spared, since no SDK retries one that is cancelled.
func Throttles(next api.Handler, seed int64) api.Handler {
	t := &throttler{next: next, random: rand.New(rand.NewPCG(uint64(seed), 2))}
	t.drawGap()
	return t
}

type throttler struct {
	next      api.Handler
	random    *rand.Rand
	refused   spared
	mean, gap int
	justWrote bool
}

func (t *throttler) drawGap() {
	t.mean += throttleGap
	t.gap = t.mean/2 + t.random.IntN(t.mean)
}

func (t *throttler) Handle(ctx context.Context, request api.Request) (api.Reply, error) {
	switch request.Op {
	case "GetItem", "PutItem", "UpdateItem", "DeleteItem", "Query", "Scan", "BatchGetItem", "BatchWriteItem", "ExecuteStatement":
		writes := partiql.WritesItems(request)
		// The pause before a retry would hide that a read just after a write is stale.
		readsBack := t.justWrote && !writes
		t.justWrote = writes
		if t.gap--; t.gap < 0 && !readsBack && valid(request) && t.refused.add(IDOf(request.Input)) {
			t.drawGap()
			return api.Reply{Err: api.Errorf(api.CodeThrottling, throttled)}, nil
		}
	}
	return t.next.Handle(ctx, request)
}
