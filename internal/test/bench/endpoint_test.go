//go:build external && linux

package bench

import (
	"context"
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb/types"

	"ddblab/internal/app/playground"
	"ddblab/internal/dynamo/endpoint"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/test/testrig"
)

// BenchmarkThroughToDynalite sends each request to dynalite twice: through a lab's recorder, model and
// mirror, and straight from the Go SDK.
func BenchmarkThroughToDynalite(b *testing.B) {
	ctx, dynalite := b.Context(), testrig.Dynalite(b)
	now := clock.NewVirtual(clock.Epoch)
	lab := playground.NewBench(loadedEngine(b, now), now)
	session, err := endpoint.Open(ctx, endpoint.Config{URL: dynalite.URL, Home: b.TempDir()})
	if err == nil {
		err = lab.Connect(ctx, session)
	}
	if err != nil {
		b.Fatal(err)
	}
	sdk := testrig.Client(dynalite.URL)
	tables, err := sdk.ListTables(ctx, &dynamodb.ListTablesInput{})
	if err != nil {
		b.Fatal(err)
	}
	for _, pair := range requestPairs(ctx, sdk, &tables.TableNames[0]) {
		b.Run(pair.name, func(b *testing.B) {
			const leastPairs = 10
			var through, direct tally
			timed := func(sum *tally, send func(n int) error) {
				used := func() time.Duration { return cpuTime(dynalite.PID) + cpuTime(os.Getpid()) }
				cpu, start := used(), time.Now()
				must(b, send(sum.requests%orderCount))
				sum.wall += time.Since(start)
				sum.cpu += used() - cpu
				sum.requests++
			}
			sides := [2]func(){func() { timed(&direct, pair.direct) }, func() {
				now.Advance(time.Second) // so that nothing is throttled
				timed(&through, func(n int) error { return sendThrough(ctx, lab.Handler, pair.input(n)) })
			}}
			for n := 0; n < leastPairs || through.wall+direct.wall < turns*turn; n++ {
				sides[n%2]() // each goes first in turn, since the second finds the caches warm
				sides[1-n%2]()
			}
			each := func(t tally) string { return brief(t.wall / time.Duration(t.requests)) }
			measured := fmt.Sprintf("%s against %s, %.1fx CPU", each(through), each(direct), through.cpuMicros()/direct.cpuMicros())
			record("through to dynalite: "+pair.name, measured, float64(through.wall)/float64(direct.wall), "x time", goal{most: 1.5})
		})
	}
}

func sendThrough(ctx context.Context, lab api.Handler, input any) error {
	for input != nil {
		reply, err := lab.Handle(ctx, api.NewRequest(input))
		if err != nil || reply.Err != nil || reply.Modelled {
			return fmt.Errorf("the endpoint did not answer: %v, %v", err, reply.Err)
		}
		input = nextPage(input, reply.Output)
	}
	return nil
}

// nextPage goes on with a Scan that has no Limit, as the AWS CLI does.
func nextPage(input, output any) any {
	if in, isScan := input.(*api.ScanInput); isScan && in.Limit == nil && output.(*api.ScanOutput).LastEvaluatedKey != nil {
		next := *in
		next.ExclusiveStartKey = output.(*api.ScanOutput).LastEvaluatedKey
		return &next
	}
	return nil
}

func loadedEngine(b *testing.B, now clock.Clock) *engine.Engine {
	e := engine.New(engine.Config{Clock: now})
	create, _ := api.Decode("CreateTable", []byte(ordersTable))
	items := make([]item.Item, orderCount)
	for n := range items {
		items[n] = orderItem(n)
	}
	if reply, _ := e.Handle(b.Context(), create); reply.Err != nil {
		b.Fatal(reply.Err)
	}
	if err := e.Load("orders", items); err != nil {
		b.Fatal(err)
	}
	return e
}

// requestPair is one request in the engine's types and in the SDK's.
type requestPair struct {
	name   string
	input  func(n int) any
	direct func(n int) error
}

func requestPairs(ctx context.Context, sdk *dynamodb.Client, table *string) []requestPair {
	key := func(n int) item.Item { return orderItem(n).Pick([]string{"pk", "sk"}) }
	value := func(format string, n int) item.Item {
		return item.Item{{Name: ":v", Value: item.String(fmt.Sprintf(format, n))}}
	}
	texts := func(it item.Item) map[string]types.AttributeValue {
		fields := map[string]types.AttributeValue{}
		for _, attr := range it {
			fields[attr.Name] = &types.AttributeValueMemberS{Value: attr.Value.Text()}
		}
		return fields
	}
	query := func(name, index, attribute, format string, perKey int) requestPair {
		names, indexName := map[string]string{"#k": attribute}, &index
		if index == "" {
			indexName = nil
		}
		return requestPair{name, func(n int) any {
			return &api.QueryInput{
				TableName: "orders", IndexName: index, KeyConditionExpression: "#k = :v",
				ExpressionAttributeNames: names, ExpressionAttributeValues: value(format, n/perKey),
			}
		}, func(n int) error {
			_, err := sdk.Query(ctx, &dynamodb.QueryInput{
				TableName: table, IndexName: indexName, KeyConditionExpression: new("#k = :v"),
				ExpressionAttributeNames: names, ExpressionAttributeValues: texts(value(format, n/perKey)),
			})
			return err
		}}
	}
	scan := func(name string, limit *int, firstDayLeftOut int) requestPair {
		const filter = "placedAt < :v"
		before := value("2027-03-%02d", firstDayLeftOut)
		return requestPair{name, func(int) any {
			return &api.ScanInput{TableName: "orders", Limit: limit, FilterExpression: filter, ExpressionAttributeValues: before}
		}, func(int) (err error) {
			in := &dynamodb.ScanInput{TableName: table, FilterExpression: new(filter), ExpressionAttributeValues: texts(before)}
			if limit != nil {
				in.Limit = new(int32(*limit))
				_, err = sdk.Scan(ctx, in)
				return err
			}
			for pages := dynamodb.NewScanPaginator(sdk, in); pages.HasMorePages() && err == nil; {
				_, err = pages.NextPage(ctx)
			}
			return err
		}}
	}
	const update, condition = "SET editor = :v", "attribute_exists(pk)"
	return []requestPair{
		{"GetItem", func(n int) any { return &api.GetItemInput{TableName: "orders", Key: key(n)} }, func(n int) error {
			_, err := sdk.GetItem(ctx, &dynamodb.GetItemInput{TableName: table, Key: texts(key(n))})
			return err
		}},
		{"ConditionalUpdate", func(n int) any {
			return &api.UpdateItemInput{
				TableName: "orders", Key: key(n),
				UpdateExpression: update, ConditionExpression: condition, ExpressionAttributeValues: value("e%d", n),
			}
		}, func(n int) error {
			_, err := sdk.UpdateItem(ctx, &dynamodb.UpdateItemInput{
				TableName: table, Key: texts(key(n)),
				UpdateExpression: new(update), ConditionExpression: new(condition), ExpressionAttributeValues: texts(value("e%d", n)),
			})
			return err
		}},
		query("Query50", "", "pk", "customer#%d", perCustomer),
		query("IndexQuery20", "byZone", "zone", "zone#%d", perZone),
		scan("Scan25", new(25), 32),
		scan("Scan1000", new(1000), 32),
		scan("FilteredScan1000", new(1000), 4),
		scan("WholeScan", nil, 32),
		scan("WholeFilteredScan", nil, 4),
	}
}
