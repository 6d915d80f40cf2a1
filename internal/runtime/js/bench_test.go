package js

import (
	"fmt"
	"testing"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/runtime/runner"
)

const benchSource = withClient + `
export async function save(order) { await put({ ...order, pk: "CUSTOMER#" + order.customerId, sk: order.createdAt }) }
export async function list() {
  const { Items } = await db.send(new QueryCommand({ TableName: "T",
    KeyConditionExpression: "pk = :p", ExpressionAttributeValues: { ":p": "a" } }));
  return Items;
}
export function nothing() {}`

func benchOrder(n int) map[string]any {
	return map[string]any{
		"orderId": fmt.Sprint("o-", n), "customerId": "c-42", "status": "PENDING", "total": 1999 + n,
		"createdAt": "2027-04-15T09:00:00.000Z", "lines": []any{map[string]any{"sku": "s-1", "quantity": 2}},
	}
}

func (h *testHost) mustCall(b *testing.B, in runner.Instance, name string, args ...any) {
	h.requests = h.requests[:0]
	if _, err := h.call(in, name, args...); err != nil {
		b.Fatal(err)
	}
}

func BenchmarkCompile(b *testing.B) {
	for b.Loop() {
		compileSource(b, benchSource)
	}
}

func BenchmarkStartAndLoad(b *testing.B) {
	program, host := compileSource(b, benchSource), newHost(succeed)
	for b.Loop() {
		host.mustCall(b, host.start(b, program, runner.Options{}), "nothing")
	}
}

func BenchmarkPut(b *testing.B) {
	host := newHost(func(api.Request) api.Reply { return api.Reply{Output: &api.PutItemOutput{}} })
	in, order := host.start(b, compileSource(b, benchSource), runner.Options{}), benchOrder(1)
	for b.Loop() {
		host.mustCall(b, in, "save", order)
	}
}

func BenchmarkQuery100(b *testing.B) {
	page := &api.QueryOutput{Count: 100, ScannedCount: 100}
	for n := range page.Count {
		order, err := item.ItemFromUntyped(benchOrder(n))
		if err != nil {
			b.Fatal(err)
		}
		page.Items = append(page.Items, order)
	}
	host := newHost(func(api.Request) api.Reply { return api.Reply{Output: page} })
	in := host.start(b, compileSource(b, benchSource), runner.Options{})
	for b.Loop() {
		host.mustCall(b, in, "list")
	}
}
