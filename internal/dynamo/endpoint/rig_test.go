package endpoint_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb/types"

	"ddblab/checks"
	"ddblab/internal/dynamo/endpoint"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/wire"
	"ddblab/internal/test/must"
	"ddblab/internal/test/testrig"
	"ddblab/labs"
)

func TestMain(m *testing.M) { testrig.MainOrWorker(m, checks.WorkerCommand, checks.Work) }

// tamper answers a request in a server's place, unless it returns nil.
type tamper func(api.Request) *api.Reply

// fake is a plain engine on a port, which a test can make misbehave.
type fake struct {
	url    string
	stop   func()
	tamper atomic.Pointer[tamper]
}

func newFake(t *testing.T) *fake {
	f, e := &fake{}, engine.New(engine.Config{Plain: true})
	server, err := wire.Listen(0, api.HandlerFunc(func(ctx context.Context, r api.Request) (api.Reply, error) {
		if tamper := f.tamper.Load(); tamper != nil {
			if reply := (*tamper)(r); reply != nil {
				return *reply, nil
			}
		}
		return e.Handle(ctx, r)
	}))
	must.Succeed(t, err)
	f.url, f.stop = server.URL(), func() { _ = server.Close() }
	t.Cleanup(f.stop)
	return f
}

func (f *fake) misbehave(how tamper) { f.tamper.Store(&how) }

// direct is a client that sees the same tables as a lab does.
func direct(url string) *dynamodb.Client {
	return dynamodb.New(testrig.Client(url).Options(), func(o *dynamodb.Options) {
		o.Credentials = aws.CredentialsProviderFunc(func(context.Context) (aws.Credentials, error) {
			return aws.Credentials{AccessKeyID: endpoint.AccessKey, SecretAccessKey: endpoint.AccessKey}, nil
		})
	})
}

func tablesOn(t testing.TB, url string) []string {
	t.Helper()
	out, err := direct(url).ListTables(context.Background(), &dynamodb.ListTablesInput{})
	must.Succeed(t, err)
	// A table that has been deleted is listed a moment longer.
	return slices.DeleteFunc(out.TableNames, func(name string) bool {
		described, err := direct(url).DescribeTable(context.Background(), &dynamodb.DescribeTableInput{TableName: &name})
		_, gone := errors.AsType[*types.ResourceNotFoundException](err)
		return gone || err == nil && described.Table.TableStatus == types.TableStatusDeleting
	})
}

func attributes(pairs ...string) map[string]types.AttributeValue {
	fields := map[string]types.AttributeValue{}
	for pair := range slices.Chunk(pairs, 2) {
		fields[pair[0]] = &types.AttributeValueMemberS{Value: pair[1]}
	}
	return fields
}

func open(t *testing.T, url, home string) *endpoint.Session {
	t.Helper()
	session, err := endpoint.Open(t.Context(), endpoint.Config{URL: url, Home: home})
	must.Succeed(t, err)
	t.Cleanup(func() { _ = session.Close() })
	return session
}

const ordersTable = `{"TableName":"Orders","BillingMode":"PAY_PER_REQUEST",
	"AttributeDefinitions":[{"AttributeName":"pk","AttributeType":"S"},{"AttributeName":"sk","AttributeType":"S"},
		{"AttributeName":"stage","AttributeType":"S"}],
	"KeySchema":[{"AttributeName":"pk","KeyType":"HASH"},{"AttributeName":"sk","KeyType":"RANGE"}],
	"GlobalSecondaryIndexes":[{"IndexName":"byStage","Projection":{"ProjectionType":"ALL"},
		"KeySchema":[{"AttributeName":"stage","KeyType":"HASH"}]}]}`

// newModel has 120 orders of 12 customers, which tie on the key of the index and fill more than a page.
func newModel(t *testing.T) *engine.Engine {
	e := engine.New(engine.Config{Clock: clock.NewVirtual(clock.Epoch), Lag: time.Second})
	ask(t, e, "CreateTable", ordersTable)
	var orders []item.Item
	for n := range 120 {
		order, err := item.ItemFromUntyped(map[string]any{
			"pk": fmt.Sprint("c", n%12), "sk": fmt.Sprintf("o%03d", n), "stage": []string{"new", "paid"}[n%2],
			"total": n, "note": strings.Repeat("x", 10_000),
		})
		must.Succeed(t, err)
		orders = append(orders, order)
	}
	must.Succeed(t, e.Load("Orders", orders))
	return e
}

func follow(t *testing.T, session *endpoint.Session) (*endpoint.Mirror, *engine.Engine) {
	t.Helper()
	mirror, model := session.Mirror(), newModel(t)
	must.Succeed(t, mirror.Follow(t.Context(), model))
	return mirror, model
}

func try(t *testing.T, h api.Handler, op, body string) (api.Reply, error) {
	t.Helper()
	request, refusal := api.Decode(op, []byte(body))
	if refusal != nil {
		t.Fatal(refusal)
	}
	return h.Handle(t.Context(), request)
}

func ask(t *testing.T, h api.Handler, op, body string) api.Reply {
	t.Helper()
	reply, err := try(t, h, op, body)
	must.Succeed(t, err)
	return reply
}

// brief is a reply as it travels, without the padding of its items.
func brief(reply api.Reply) string {
	body, _ := api.Encode(nil, reply)
	return strings.ReplaceAll(string(body), strings.Repeat("x", 10_000), "…")
}

func exercise(t *testing.T, id string) *labs.Exercise {
	t.Helper()
	course, err := labs.Builtin()
	must.Succeed(t, err)
	ex, err := course.Find(id)
	must.Succeed(t, err)
	return ex
}

func referenceJob(t *testing.T, id, url string) checks.Job {
	t.Helper()
	answer, err := exercise(t, id).Reference()
	must.Succeed(t, err)
	return checks.Job{ID: id, Answer: answer, Seed: 3, Brief: true, Endpoint: endpoint.Config{URL: url, Home: t.TempDir()}}
}
