package rehearsal

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/prices"
)

// The table has a single unit of capacity, as in many test suites.
const ordersTable = `{"TableName":"orders","ProvisionedThroughput":{"ReadCapacityUnits":1,"WriteCapacityUnits":1},
	"AttributeDefinitions":[{"AttributeName":"pk","AttributeType":"S"},{"AttributeName":"sk","AttributeType":"N"},
		{"AttributeName":"kind","AttributeType":"S"}],
	"KeySchema":[{"AttributeName":"pk","KeyType":"HASH"},{"AttributeName":"sk","KeyType":"RANGE"}],
	"LocalSecondaryIndexes":[{"IndexName":"local","Projection":{"ProjectionType":"ALL"},
		"KeySchema":[{"AttributeName":"pk","KeyType":"HASH"},{"AttributeName":"kind","KeyType":"RANGE"}]}],
	"GlobalSecondaryIndexes":[{"IndexName":"byKind","Projection":{"ProjectionType":"ALL"},
		"ProvisionedThroughput":{"ReadCapacityUnits":1,"WriteCapacityUnits":1},"KeySchema":[{"AttributeName":"kind","KeyType":"HASH"}]}]}`

// rig plays a program on a virtual clock.
type rig struct {
	*testing.T
	stage *Stage
	clock *clock.Virtual
}

func newRig(t *testing.T, faults ...Fault) rig {
	now := clock.NewVirtual(clock.Epoch)
	r := rig{t, New(engine.New(engine.Config{Clock: now}), Options{Faults: faults, Seed: 1, Lag: time.Second, Clock: now}), now}
	r.call("CreateTable", ordersTable)
	return r
}

// send retries a throttled request once, as any SDK would.
func (r rig) send(input any) api.Reply {
	reply, _ := r.stage.Handle(r.Context(), api.NewRequest(input))
	if reply.Err.Throttled() {
		reply, _ = r.stage.Handle(r.Context(), api.NewRequest(input))
	}
	return reply
}

func (r rig) must(input any) any {
	r.Helper()
	reply := r.send(input)
	if reply.Err != nil {
		r.Error(reply.Err)
	}
	return reply.Output
}

func (r rig) call(op, body string, args ...any) any {
	r.Helper()
	request, err := api.Decode(op, fmt.Appendf(nil, body, args...))
	if err != nil {
		r.Fatal(err)
	}
	return r.must(request.Input)
}

func key(pk string, sk int) item.Item {
	return item.New(item.Attr{Name: "pk", Value: item.String(pk)}, item.Attr{Name: "sk", Value: item.Int(int64(sk))})
}

func order(pk string, sk int, kind string) item.Item {
	return key(pk, sk).With("kind", item.String(kind))
}

func (r rig) put(it item.Item) { r.must(&api.PutItemInput{TableName: "orders", Item: it}) }

// fill writes orders of the customer c, and lets the lag pass.
func (r rig) fill(count int) {
	for n := range count {
		r.put(order("c", n, fmt.Sprint("kind", n)))
	}
	r.clock.Advance(time.Second)
}

func (r rig) get(sk int, strong bool) item.Item {
	return r.must(&api.GetItemInput{TableName: "orders", Key: key("c", sk), ConsistentRead: strong}).(*api.GetItemOutput).Item
}

func equals(attribute, value string) *api.QueryInput {
	return &api.QueryInput{
		TableName: "orders", KeyConditionExpression: "#k = :v", ExpressionAttributeNames: map[string]string{"#k": attribute},
		ExpressionAttributeValues: item.New(item.Attr{Name: ":v", Value: item.String(value)}),
	}
}

func (r rig) page(in *api.QueryInput) *api.QueryOutput { return r.must(in).(*api.QueryOutput) }

// first pages until it has so many items, and returns how many it got.
func (r rig) first(wanted int, in *api.QueryInput) (got int) {
	for {
		out, next := r.page(in), *in
		if got += out.Count; got >= wanted || out.LastEvaluatedKey == nil {
			return got
		}
		next.ExclusiveStartKey = out.LastEvaluatedKey
		in = &next
	}
}

func (r rig) open() int {
	in := equals("kind", "OPEN")
	in.IndexName = "byKind"
	return r.page(in).Count
}

func puts(pk string, count int) (writes []api.WriteRequest) {
	for n := range count {
		writes = append(writes, api.WriteRequest{PutRequest: &api.PutRequest{Item: key(pk, n)}})
	}
	return writes
}

// batch returns what is left unprocessed.
func (r rig) batch(writes []api.WriteRequest) []api.WriteRequest {
	out := r.must(&api.BatchWriteItemInput{RequestItems: map[string][]api.WriteRequest{"orders": writes}})
	return out.(*api.BatchWriteItemOutput).UnprocessedItems["orders"]
}

func (r rig) report(peak float64) *Report { return r.stage.Report(peak, false, prices.Builtin()) }

// expect compares the findings, each written as "level rule". Without a peak, it passes over hot keys.
func (r rig) expect(peak float64, want ...string) {
	r.Helper()
	var got []string
	findings := r.report(peak).Findings
	for _, f := range findings {
		if peak > 0 || f.Rule != "hot-key" {
			got = append(got, string(f.Level)+" "+f.Rule)
		}
	}
	if !slices.Equal(got, want) {
		r.Errorf("want %q, got %+v", want, findings)
	}
}
