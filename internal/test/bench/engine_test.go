//go:build external && linux

package bench

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/wire"
	"ddblab/internal/test/testrig"
)

const (
	orderCount  = 5000
	orderBytes  = 300
	perCustomer = 50
	perZone     = 20
	turn        = 250 * time.Millisecond
	turns       = 6

	ordersTable = `{"TableName":"orders","BillingMode":"PAY_PER_REQUEST",
		"AttributeDefinitions":[{"AttributeName":"pk","AttributeType":"S"},{"AttributeName":"sk","AttributeType":"S"},
			{"AttributeName":"zone","AttributeType":"S"}],
		"KeySchema":[{"AttributeName":"pk","KeyType":"HASH"},{"AttributeName":"sk","KeyType":"RANGE"}],
		"GlobalSecondaryIndexes":[{"IndexName":"byZone","Projection":{"ProjectionType":"ALL"},
			"KeySchema":[{"AttributeName":"zone","KeyType":"HASH"},{"AttributeName":"sk","KeyType":"RANGE"}]}]}`
)

func orderItem(n int) item.Item {
	text := func(name, format string, args ...any) item.Attr {
		return item.Attr{Name: name, Value: item.String(fmt.Sprintf(format, args...))}
	}
	order := item.New(text("pk", "customer#%d", n/perCustomer), text("sk", "order#%07d", n), text("zone", "zone#%d", n/perZone),
		text("state", "%s", []string{"PAID", "SHIPPED"}[n%2]), text("placedAt", "2027-03-%02dT10:00:00Z", 1+n%28), text("note", ""),
		item.Attr{Name: "amount", Value: item.Int(int64(n * 7 % 100))}, item.Attr{Name: "edits", Value: item.Int(0)})
	return order.With("note", item.String(strings.Repeat("x", orderBytes-order.Size())))
}

func orderKey(n int) []byte { return orderItem(n).Pick([]string{"pk", "sk"}).AppendJSON(nil) }

func customerQuery(customer int) string {
	return fmt.Sprintf(`{"TableName":"orders","KeyConditionExpression":"pk = :c",`+
		`"ExpressionAttributeValues":{":c":{"S":"customer#%d"}}}`, customer)
}

func loadOrders(b *testing.B, server testrig.Server) {
	t := connect(b, server)
	t.call(b, frame("CreateTable", ordersTable))
	for bytes.Contains(t.call(b, frame("DescribeTable", `{"TableName":"orders"}`)), []byte(`"TableStatus":"CREATING"`)) {
		time.Sleep(10 * time.Millisecond)
	}
	for n := range orderCount {
		t.call(b, frame("PutItem", fmt.Sprintf(`{"TableName":"orders","Item":%s}`, orderItem(n).AppendJSON(nil))))
	}
}

// BenchmarkBesideDynalite loads the two servers in alternate turns, so that
// whatever else the machine does weighs on both.
func BenchmarkBesideDynalite(b *testing.B) {
	servers := []testrig.Server{testrig.Serve(b, "--plain"), testrig.Dynalite(b)}
	for _, server := range servers {
		loadOrders(b, server)
	}
	for _, w := range []struct {
		name, op string
		variants int
		body     func(n int) string
		proof    string  // must be in both servers' replies
		least    float64 // times dynalite's rate
	}{
		{"GetItem", "GetItem", orderCount, func(n int) string {
			return fmt.Sprintf(`{"TableName":"orders","Key":%s}`, orderKey(n))
		}, `"order#0000000"`, 3},
		{"ConditionalUpdate", "UpdateItem", orderCount, func(n int) string {
			return fmt.Sprintf(`{"TableName":"orders","Key":%s,"UpdateExpression":"SET edits = edits + :one",`+
				`"ConditionExpression":"attribute_exists(pk) AND amount >= :zero","ExpressionAttributeValues":{":one":{"N":"1"},`+
				`":zero":{"N":"0"}}}`, orderKey(n))
		}, `{}`, 5},
		{"Query50", "Query", orderCount / perCustomer, customerQuery, `"Count":50`, 5},
		{"IndexQuery20", "Query", orderCount / perZone, func(n int) string {
			return fmt.Sprintf(`{"TableName":"orders","IndexName":"byZone","KeyConditionExpression":"#z = :z",`+
				`"ExpressionAttributeNames":{"#z":"zone"},"ExpressionAttributeValues":{":z":{"S":"zone#%d"}}}`, n)
		}, `"Count":20`, 4},
		{"FilteredScan1000", "Scan", 1, func(int) string {
			return `{"TableName":"orders","Limit":1000,"FilterExpression":"amount < :ten","ExpressionAttributeValues":{":ten":{"N":"10"}}}`
		}, `"ScannedCount":1000`, 10},
	} {
		b.Run(w.name, func(b *testing.B) {
			requests := make([][]byte, w.variants)
			for n := range requests {
				requests[n] = frame(w.op, w.body(n))
			}
			served, dynalite := connect(b, servers[0]), connect(b, servers[1])
			for _, t := range []*target{served, dynalite} {
				if reply := t.call(b, requests[0]); !bytes.Contains(reply, []byte(w.proof)) {
					b.Fatalf("no %s in %.300s", w.proof, reply)
				}
				t.load(b, requests, 4*turn, new(tally)) // lets Node compile its hot paths
			}
			var ours, theirs tally
			for range turns {
				served.load(b, requests, turn, &ours)
				dynalite.load(b, requests, turn, &theirs)
			}
			saving := theirs.cpuMicros() / ours.cpuMicros()
			measured := fmt.Sprintf("%.0f against %.0f a second, %.1fx less CPU", ours.perSecond(), theirs.perSecond(), saving)
			record("serve: "+w.name, measured, ours.perSecond()/theirs.perSecond(), "x dynalite", goal{least: w.least})
		})
	}
}

// BenchmarkQueryByTableSize runs 50-item queries over HTTP, spread over a table
// of 10,000 items and over one of 1,000,000.
func BenchmarkQueryByTableSize(b *testing.B) {
	small, smallQueries := serveOrders(b, 10_000)
	large, largeQueries := serveOrders(b, 1_000_000)
	var onSmall, onLarge tally
	for range turns {
		small.load(b, smallQueries, turn, &onSmall)
		large.load(b, largeQueries, turn, &onLarge)
	}
	measured := fmt.Sprintf("%.0f against %.0f a second", onLarge.perSecond(), onSmall.perSecond())
	slowdown := onSmall.perSecond() / onLarge.perSecond()
	record("serve: Query50 on 1,000,000 items against 10,000", measured, slowdown, "x time", goal{most: 1.25})
}

// serveOrders serves a table from this process, where it can be loaded in bulk.
func serveOrders(b *testing.B, size int) (t *target, queries [][]byte) {
	const customersAsked = 200
	e := engine.New(engine.Config{Plain: true})
	server, err := wire.Listen(0, e)
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = server.Close() })
	t = connect(b, testrig.Server{URL: server.URL()})
	t.call(b, frame("CreateTable", ordersTable))
	items := make([]item.Item, size)
	for n := range items {
		items[n] = orderItem(n).Pick([]string{"amount", "pk", "sk"}) // keeps the large table within 1 GB
	}
	if err := e.Load("orders", items); err != nil {
		b.Fatal(err)
	}
	for n := range customersAsked {
		queries = append(queries, frame("Query", customerQuery(n*size/perCustomer/customersAsked)))
	}
	if reply := t.call(b, queries[customersAsked-1]); !bytes.Contains(reply, []byte(`"Count":50`)) {
		b.Fatalf("%.300s", reply)
	}
	return t, queries
}
