package endpoint_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
	"github.com/google/go-cmp/cmp"

	"ddblab/checks"
	"ddblab/checks/verify"
	"ddblab/internal/dynamo/endpoint"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/test/must"
	"ddblab/internal/test/testrig"
	"ddblab/labs"
)

func TestFeatures(t *testing.T) { featuresAgree(t, testrig.LikeLocal(t, newFake(t).url), true) }

func featuresAgree(t *testing.T, url string, withPartiQL bool) {
	now := clock.NewVirtual(clock.Epoch)
	model, embedded := newModel(t).Clone(now), newModel(t).Clone(now)
	mirror := open(t, url, t.TempDir()).Mirror()
	mirror.Strict = true
	must.Succeed(t, mirror.Follow(t.Context(), model))
	absent := `"TransactItems":[{"ConditionCheck":{` + firstKey + `,"ConditionExpression":"attribute_not_exists(pk)"}}]`
	const count = `"TransactItems":[{"Update":{` + firstKey + `,"UpdateExpression":"ADD edits :one",` +
		`"ExpressionAttributeValues":{":one":{"N":"1"}}}}],"ClientRequestToken":"once"`
	addIndex := func(name, attribute string) string {
		return fmt.Sprintf(`"TableName":"Orders","AttributeDefinitions":[{"AttributeName":%[2]q,"AttributeType":"S"}],
			"GlobalSecondaryIndexUpdates":[{"Create":{"IndexName":%[1]q,"Projection":{"ProjectionType":"KEYS_ONLY"},
			"KeySchema":[{"AttributeName":%[2]q,"KeyType":"HASH"}]}}]`, name, attribute)
	}
	for _, step := range []struct {
		op, body string
		modelled bool
	}{
		{"TransactWriteItems", count, false},
		{"TransactWriteItems", count, true},
		{"TransactWriteItems", absent, false},
		{"TransactGetItems", `"TransactItems":[{"Get":{` + firstKey + `}}]`, false},
		{"ExecuteStatement", `"Statement":"SELECT * FROM Orders WHERE pk = ?","Parameters":[{"S":"c3"}]`, false},
		{"ExecuteStatement", `"Statement":"SELECT sk FROM \"Orders\".\"byStage\" WHERE stage = 'new'","Limit":3`, false},
		{"ExecuteStatement", `"Statement":"UPDATE Orders SET edits = 7 WHERE pk = 'c1' AND sk = 'o001'"`, true},
		{"PutItem", `"TableName":"Orders","Item":{"pk":{"S":"c1"},"sk":{"S":"o001"},"expires":{"N":"1807779700"}}`, false},
		{"UpdateTable", addIndex("byOrder", "sk"), false},
		{"Query", `"TableName":"Orders","IndexName":"byOrder","KeyConditionExpression":"sk = :o",` +
			`"ExpressionAttributeValues":{":o":{"S":"o007"}}`, false},
		{"UpdateTable", addIndex("ofNumbers", "total"), false}, // every item violates its key
		{"Scan", `"TableName":"Orders","IndexName":"ofNumbers"`, true},
		{"UpdateTimeToLive", `"TableName":"Orders","TimeToLiveSpecification":{"Enabled":true,"AttributeName":"expires"}`, true},
	} {
		if step.op == "ExecuteStatement" && !withPartiQL {
			continue
		}
		want, got := ask(t, embedded, step.op, "{"+step.body+"}"), ask(t, mirror, step.op, "{"+step.body+"}")
		if brief(got) != brief(want) || !cmp.Equal(got.Cost, want.Cost) || got.Modelled != step.modelled {
			t.Errorf("%s %s\n got %.400s, modelled %v\nwant %.400s", step.op, step.body, brief(got), got.Modelled, brief(want))
		}
		must.Succeed(t, mirror.Audit(t.Context()))
	}
	now.Advance(30 * 24 * time.Hour)
	must.Succeed(t, mirror.Audit(t.Context()))
	key := attributes("pk", "c1", "sk", "o001")
	expired, err := direct(url).GetItem(t.Context(), &dynamodb.GetItemInput{TableName: &tablesOn(t, url)[0], Key: key})
	if err != nil || expired.Item != nil {
		t.Errorf("an item that expired on the lab's clock is still there (%v)", err)
	}
}

func TestALackingFeatureIsNamed(t *testing.T) {
	server := newFake(t)
	server.misbehave(func(r api.Request) *api.Reply {
		if strings.HasPrefix(r.Op, "Transact") {
			return &api.Reply{Err: api.UnknownOperation(r.Op)}
		}
		return nil
	})
	job := referenceJob(t, "sparse-index/leave", server.url)
	const actions = `'[{"Get":{"TableName":"Orders","Key":{"a":{"S":"b"}}}}]'`
	job.Answer[labs.ScriptFile] += "\naws dynamodb transact-get-items --transact-items " + actions + "\n"
	_, err := checks.Grader{}.Grade(t.Context(), job, nil)
	if !errors.Is(err, endpoint.ErrLacks) || !strings.Contains(err.Error(), "transactions") {
		t.Errorf("an answer that uses a transaction: %v", err)
	}

	course, err := labs.Builtin()
	must.Succeed(t, err)
	for _, ex := range course.Exercises() {
		if spec, err := ex.Spec(); err != nil || len(spec.Needs) != 1 || spec.Needs[0] != endpoint.Transactions {
			continue
		}
		options := verify.Options{Grader: checks.Grader{Endpoint: job.Endpoint}, Only: []string{ex.ID}}
		must.Succeed(t, verify.Course(t.Context(), course, options, func(result verify.Result) {
			if !strings.Contains(result.Skipped, "transactions") || len(result.Problems) > 0 {
				t.Errorf("%+v", result)
			}
		}))
		return
	}
	t.Error("no exercise needs transactions")
}
