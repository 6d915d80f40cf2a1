package wire_test

import (
	"errors"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb/types"

	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/dynamo/engine/wire"
	"ddblab/internal/test/testrig"
)

const poll = 50 * time.Millisecond

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		check(t, err)
		return value
	}
}

func text(s string) types.AttributeValue { return &types.AttributeValueMemberS{Value: s} }
func number(n int) types.AttributeValue  { return &types.AttributeValueMemberN{Value: strconv.Itoa(n)} }

func stringAttribute(name string) types.AttributeDefinition {
	return types.AttributeDefinition{AttributeName: &name, AttributeType: types.ScalarAttributeTypeS}
}

func hashKey(name string) []types.KeySchemaElement {
	return []types.KeySchemaElement{{AttributeName: &name, KeyType: types.KeyTypeHash}}
}

func tableInput(name string) *dynamodb.CreateTableInput {
	return &dynamodb.CreateTableInput{
		TableName: &name, BillingMode: types.BillingModePayPerRequest,
		AttributeDefinitions: []types.AttributeDefinition{stringAttribute("id")}, KeySchema: hashKey("id"),
	}
}

func createTable(t *testing.T, client *dynamodb.Client, input *dynamodb.CreateTableInput) {
	t.Helper()
	must(client.CreateTable(t.Context(), input))(t)
	check(t, dynamodb.NewTableExistsWaiter(client, func(o *dynamodb.TableExistsWaiterOptions) { o.MinDelay, o.MaxDelay = poll, poll }).
		Wait(t.Context(), &dynamodb.DescribeTableInput{TableName: input.TableName}, time.Minute))
}

// Each client counts up by compare-and-set, moves a unit between two accounts
// in a transaction, and checks that it never sees half of anyone's move.
func TestConcurrentClientsLoseNoUpdate(t *testing.T) {
	const clients, rounds = 6, 20
	server := must(wire.Listen(0, engine.New(engine.Config{Clock: clock.Real(), Plain: true})))(t)
	defer func() { check(t, server.Close()) }()
	ctx, client, table := t.Context(), testrig.Client(server.URL()), new("accounts")
	createTable(t, client, tableInput(*table))

	type attributes = map[string]types.AttributeValue
	key := func(id string) attributes { return attributes{"id": text(id)} }
	// read gives the counter and the two balances at one moment; a missing item counts as 0.
	read := func() (values [3]int, err error) {
		var gets []types.TransactGetItem
		for _, id := range []string{"counter", "from", "to"} {
			gets = append(gets, types.TransactGetItem{Get: &types.Get{TableName: table, Key: key(id)}})
		}
		out, err := client.TransactGetItems(ctx, &dynamodb.TransactGetItemsInput{TransactItems: gets})
		for i := 0; err == nil && i < len(values); i++ {
			if n, ok := out.Responses[i].Item["n"].(*types.AttributeValueMemberN); ok {
				values[i], err = strconv.Atoi(n.Value)
			}
		}
		if values[1] != -values[2] {
			t.Errorf("saw half a transaction: %v", values)
		}
		return values, err
	}
	increment := func() error {
		for {
			seen, err := read()
			if err != nil {
				return err
			}
			_, err = client.PutItem(ctx, &dynamodb.PutItemInput{
				TableName: table, Item: attributes{"id": text("counter"), "n": number(seen[0] + 1)},
				ConditionExpression:       new("attribute_not_exists(n) OR n = :seen"),
				ExpressionAttributeValues: attributes{":seen": number(seen[0])},
			})
			if _, beaten := errors.AsType[*types.ConditionalCheckFailedException](err); !beaten {
				return err
			}
		}
	}
	add := func(id string, n int) types.TransactWriteItem {
		return types.TransactWriteItem{Update: &types.Update{
			TableName: table, Key: key(id), UpdateExpression: new("ADD n :n"), ExpressionAttributeValues: attributes{":n": number(n)},
		}}
	}

	var group sync.WaitGroup
	for range clients {
		group.Go(func() {
			for range rounds {
				transfer := []types.TransactWriteItem{add("from", -1), add("to", 1)}
				_, err := client.TransactWriteItems(ctx, &dynamodb.TransactWriteItemsInput{TransactItems: transfer})
				if err := errors.Join(err, increment()); err != nil {
					t.Error(err)
					return
				}
			}
		})
	}
	group.Wait()
	const total = clients * rounds
	if got := must(read())(t); got != [3]int{total, -total, total} {
		t.Errorf("ended at %v after %d rounds", got, total)
	}
}
