//go:build external

package wire_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb/types"

	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/dynamo/engine/wire"
	"ddblab/internal/test/testrig"
)

// Every client prints the new index's first status, the orders that it finds
// through the index, and then the reasons in its two kinds of throttling error.
const (
	toured    = "CREATING\na c\ndeleted\n"
	throttled = "IndexWriteKeyRangeThroughputExceeded\nTableWriteProvisionedThroughputExceeded\n"
)

// stepping is an engine whose time passes only when a client asks how a table is
// getting on. Writes all fall in one second, however slow the machine is.
type stepping struct {
	*engine.Engine
	clock *clock.Virtual
}

func (s stepping) Handle(ctx context.Context, r api.Request) (api.Reply, error) {
	if r.Op == "DescribeTable" {
		s.clock.Advance(time.Minute)
	}
	return s.Engine.Handle(ctx, r)
}

func serveStepping(t *testing.T) string {
	now := clock.NewVirtual(clock.Epoch)
	e := engine.New(engine.Config{Clock: now, Lag: time.Second, Backfill: 90 * time.Second})
	server := must(wire.Listen(0, stepping{e, now}))(t)
	t.Cleanup(func() { check(t, server.Close()) })
	return server.URL()
}

// withTables gives a server two tables that large writes overload: "hot"
// on its index's one key, and "small" on its provisioned rate.
func withTables(t *testing.T, url string) string {
	client := testrig.Client(url)
	hot, small := tableInput("hot"), tableInput("small")
	hot.AttributeDefinitions = append(hot.AttributeDefinitions, stringAttribute("state"))
	hot.GlobalSecondaryIndexes = []types.GlobalSecondaryIndex{
		{IndexName: new("byState"), KeySchema: hashKey("state"), Projection: projectAll},
	}
	small.BillingMode = types.BillingModeProvisioned
	small.ProvisionedThroughput = &types.ProvisionedThroughput{ReadCapacityUnits: new(int64(1)), WriteCapacityUnits: new(int64(1))}
	createTable(t, client, hot)
	createTable(t, client, small)
	return url
}

var projectAll = &types.Projection{ProjectionType: types.ProjectionTypeAll}

func order(id, state string, noteBytes int) map[string]types.AttributeValue {
	return map[string]types.AttributeValue{"id": text(id), "state": text(state), "note": text(strings.Repeat("x", noteBytes))}
}

func output(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	var stderr strings.Builder
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s%s", cmd.Args, err, out, &stderr)
	}
	return string(out)
}

func TestClientsTour(t *testing.T) {
	for name, c := range map[string]struct {
		run  func(t *testing.T, url string) string
		want string
	}{
		"CLI": {func(t *testing.T, url string) string {
			return output(t, testrig.Command(t, url, "bash", "testdata/tour.sh"))
		}, toured},
		"boto3": {func(t *testing.T, url string) string {
			return output(t, testrig.Command(t, url, "python", "testdata/tour.py"))
		}, toured + throttled},
		"JavaScript": {func(t *testing.T, url string) string {
			script := filepath.Join(testrig.NodeDir(t), "tour.mjs")
			check(t, os.WriteFile(script, must(os.ReadFile("testdata/tour.mjs"))(t), 0o600))
			return output(t, testrig.Command(t, url, "node", script))
		}, toured + throttled},
		"Go": {goTour, toured + throttled},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if got := c.run(t, withTables(t, serveStepping(t))); got != c.want {
				t.Errorf("got:\n%swant:\n%s", got, c.want)
			}
		})
	}
}

func goTour(t *testing.T, url string) string {
	ctx, client, name := t.Context(), testrig.Client(url), new("tour")
	createTable(t, client, tableInput(*name))
	var writes []types.WriteRequest
	for id, state := range map[string]string{"a": "OPEN", "b": "DONE", "c": "OPEN"} {
		writes = append(writes, types.WriteRequest{PutRequest: &types.PutRequest{Item: order(id, state, 0)}})
	}
	must(client.BatchWriteItem(ctx, &dynamodb.BatchWriteItemInput{RequestItems: map[string][]types.WriteRequest{*name: writes}}))(t)

	table := must(client.UpdateTable(ctx, &dynamodb.UpdateTableInput{
		TableName: name, AttributeDefinitions: []types.AttributeDefinition{stringAttribute("state")},
		GlobalSecondaryIndexUpdates: []types.GlobalSecondaryIndexUpdate{{
			Create: &types.CreateGlobalSecondaryIndexAction{IndexName: new("byState"), KeySchema: hashKey("state"), Projection: projectAll},
		}},
	}))(t).TableDescription
	lines := []string{string(table.GlobalSecondaryIndexes[0].IndexStatus)}
	for table.GlobalSecondaryIndexes[0].IndexStatus != types.IndexStatusActive {
		table = must(client.DescribeTable(ctx, &dynamodb.DescribeTableInput{TableName: name}))(t).Table
	}

	var ids []string
	for pages := dynamodb.NewQueryPaginator(client, &dynamodb.QueryInput{
		TableName: name, IndexName: new("byState"), Limit: new(int32(1)), KeyConditionExpression: new("#s = :s"),
		ExpressionAttributeNames:  map[string]string{"#s": "state"},
		ExpressionAttributeValues: map[string]types.AttributeValue{":s": text("OPEN")},
	}); pages.HasMorePages(); {
		for _, found := range must(pages.NextPage(ctx))(t).Items {
			ids = append(ids, found["id"].(*types.AttributeValueMemberS).Value)
		}
	}
	slices.Sort(ids)

	must(client.DeleteTable(ctx, &dynamodb.DeleteTableInput{TableName: name}))(t)
	often := func(o *dynamodb.TableNotExistsWaiterOptions) { o.MinDelay, o.MaxDelay = poll, poll }
	check(t, dynamodb.NewTableNotExistsWaiter(client, often).Wait(ctx, &dynamodb.DescribeTableInput{TableName: name}, time.Minute))
	lines = append(lines, strings.Join(ids, " "), "deleted")

	overload := func(table string) (err error) {
		for n := 0; n < 200 && err == nil; n++ {
			_, err = client.PutItem(ctx, &dynamodb.PutItemInput{TableName: &table, Item: order(fmt.Sprint(n), "OPEN", 300_000)})
		}
		return err
	}
	if hot, ok := errors.AsType[*types.ThrottlingException](overload("hot")); ok {
		lines = append(lines, *hot.ThrottlingReasons[0].Reason)
	}
	if small, ok := errors.AsType[*types.ProvisionedThroughputExceededException](overload("small")); ok {
		lines = append(lines, *small.ThrottlingReasons[0].Reason)
	}
	return strings.Join(lines, "\n") + "\n"
}

func TestCLISeesIndexCostAndAStaleRead(t *testing.T) {
	t.Parallel()
	url := withTables(t, testrig.Serve(t, "--lag", "1h").URL)
	aws := func(args ...string) string {
		args = append([]string{"dynamodb"}, append(args, "--table-name", "hot", "--output", "text")...)
		return strings.TrimSpace(output(t, testrig.Command(t, url, "aws", args...)))
	}
	const units = "ConsumedCapacity.[Table.CapacityUnits, GlobalSecondaryIndexes.byState.CapacityUnits]"
	cost := []string{"--return-consumed-capacity", "INDEXES", "--query", units}
	for _, c := range []struct {
		args []string
		want string
	}{
		{append([]string{"put-item", "--item", `{"id":{"S":"a"},"state":{"S":"OPEN"}}`}, cost...), "1.0\t1.0"},
		{append([]string{"put-item", "--item", `{"id":{"S":"a"},"state":{"S":"DONE"}}`}, cost...), "1.0\t2.0"},
		{[]string{"scan", "--consistent-read", "--query", "Count"}, "1"},
		{[]string{"scan", "--index-name", "byState", "--query", "Count"}, "0"},
	} {
		if got := aws(c.args...); got != c.want {
			t.Errorf("%v: got %q, want %q", c.args, got, c.want)
		}
	}
}

func TestCLISeesAHotIndexKey(t *testing.T) {
	t.Parallel()
	url := withTables(t, serveStepping(t))
	file := filepath.Join(t.TempDir(), "item.json")
	var said []byte
	for n := range 10 {
		large := fmt.Appendf(nil, `{"id":{"S":"%d"},"state":{"S":"OPEN"},"note":{"S":%q}}`, n, strings.Repeat("x", 300_000))
		check(t, os.WriteFile(file, large, 0o600))
		cmd := testrig.Command(t, url, "aws", "dynamodb", "put-item",
			"--table-name", "hot", "--item", "file://"+file, "--cli-error-format", "json")
		cmd.Env = append(cmd.Env, "AWS_MAX_ATTEMPTS=1")
		var err error
		if said, err = cmd.CombinedOutput(); err != nil {
			break
		}
	}
	t.Logf("%s", said)
	if !strings.Contains(string(said), "IndexWriteKeyRangeThroughputExceeded") {
		t.Error("the CLI did not show the reason")
	}
}

func TestCLIIsToldThatThereIsNoAccount(t *testing.T) {
	t.Parallel()
	said, err := testrig.Command(t, testrig.Serve(t).URL, "aws", "sts", "get-caller-identity").CombinedOutput()
	if err == nil || !strings.Contains(string(said), "GetCallerIdentity operation: This endpoint is ddblab") {
		t.Errorf("%v: %s", err, said)
	}
}
