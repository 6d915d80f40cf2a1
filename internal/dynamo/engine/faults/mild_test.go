package faults

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/schema"
)

var obliging = api.HandlerFunc(func(context.Context, api.Request) (api.Reply, error) { return api.Reply{}, nil })

func keyed(id int) item.Item { return item.New(item.Attr{Name: "id", Value: item.Int(int64(id))}) }

func putOf(id int) api.Request {
	return api.NewRequest(&api.PutItemInput{TableName: "things", Item: keyed(id)})
}

func TestThrottlesFollowTheSeedAndSpareARetry(t *testing.T) {
	refused := func(seed int64) (ids []int) {
		handler := Throttles(obliging, seed)
		for id := range 5000 {
			if reply, _ := handler.Handle(t.Context(), putOf(id)); reply.Err.Throttled() {
				ids = append(ids, id)
			}
		}
		for range 1000 {
			if reply, _ := handler.Handle(t.Context(), putOf(ids[0])); reply.Err != nil {
				t.Fatal("a request was refused twice")
			}
		}
		return ids
	}
	if ids := refused(1); ids[0] > 30 || len(ids) < 10 || len(ids) > 40 || !slices.Equal(ids, refused(1)) || slices.Equal(ids, refused(2)) {
		t.Errorf("refused %v", ids)
	}
}

func TestOnlyWritesThatOverlapATransactionConflict(t *testing.T) {
	transaction := func(ids ...int) api.Request {
		in := &api.TransactWriteItemsInput{}
		for _, id := range ids {
			in.TransactItems = append(in.TransactItems, api.TransactWriteItem{Put: &api.Put{TableName: "things", Item: keyed(id)}})
		}
		return api.NewRequest(in)
	}
	tables := func(name string) *schema.Table {
		return &schema.Table{Name: name, Keys: schema.Keys{Partition: []schema.Key{{Name: "id", Kind: item.N}}}}
	}
	var handler api.Handler
	var meanwhile []string
	handler = Conflicts(obliging, tables, 1, func(ctx context.Context) {
		if meanwhile != nil {
			return
		}
		for _, request := range []api.Request{putOf(9), putOf(1), putOf(1), transaction(9, 2)} {
			reply, _ := handler.Handle(ctx, request)
			meanwhile = append(meanwhile, fmt.Sprint(reply.Err))
		}
	})
	for range 40 {
		if reply, _ := handler.Handle(t.Context(), transaction(1, 2)); reply.Err != nil {
			t.Fatal(reply.Err)
		}
	}
	cancelled := api.Cancelled([]api.CancellationReason{{Code: "None"}, {Code: "TransactionConflict"}})
	if !slices.Equal(meanwhile, []string{"<nil>", api.CodeTransactionConflict + ": " + conflict, "<nil>", cancelled.Error()}) {
		t.Errorf("got %q", meanwhile)
	}
}
