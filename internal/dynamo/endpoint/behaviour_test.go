package endpoint_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
	"github.com/aws/aws-sdk-go-v2/service/dynamodb/types"
	"github.com/google/go-cmp/cmp"
	"golang.org/x/sync/errgroup"

	"ddblab/checks"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/test/must"
	"ddblab/internal/test/testrig"
)

// behaviours must hold on every server. Each leaves the server as it found it.
var behaviours = map[string]func(t *testing.T, url string){
	"replies and costs are those of the embedded engine": repliesAgree,
	"an item changed there changes what is read":         endpointDoesTheWork,
	"writes arrive there and stale reads are modelled":   writesArrive,
	"other people's tables are left alone":               othersAreLeftAlone,
}

func behave(t *testing.T, url string) {
	for name, behaviour := range behaviours {
		t.Run(name, func(t *testing.T) { behaviour(t, url) })
		if left := tablesOn(t, url); len(left) > 0 {
			t.Fatalf("%s: left behind %v", name, left)
		}
	}
}

func TestBehindTheDifferencesOfDynamoDBLocal(t *testing.T) {
	behave(t, testrig.LikeLocal(t, newFake(t).url))
}

const (
	firstKey   = `"TableName":"Orders","Key":{"pk":{"S":"c0"},"sk":{"S":"o000"}}`
	ofCustomer = `"TableName":"Orders","KeyConditionExpression":"pk = :c","ExpressionAttributeValues":{":c":{"S":"c0"}}`
	ofStage    = `"TableName":"Orders","IndexName":"byStage",
		"KeyConditionExpression":"stage = :s","ExpressionAttributeValues":{":s":{"S":"new"}}`
	everyType = `"n":{"N":"-1.50"},"b":{"B":"AAE="},"t":{"BOOL":false},"z":{"NULL":true},
		"l":{"L":[{"M":{"e":{"S":"é"}}},{"L":[]}]},"ss":{"SS":["b","a"]},"ns":{"NS":["2","1"]},"bs":{"BS":["AQ=="]}`
	otherOrders = `{"TableName":"orders","BillingMode":"PAY_PER_REQUEST",
		"AttributeDefinitions":[{"AttributeName":"id","AttributeType":"N"}],"KeySchema":[{"AttributeName":"id","KeyType":"HASH"}]}`
)

func repliesAgree(t *testing.T, url string) {
	mirror, _ := follow(t, open(t, url, t.TempDir()))
	mirror.Strict = true
	embedded := newModel(t)
	for _, step := range [][2]string{
		{"GetItem", firstKey + `,"ReturnConsumedCapacity":"INDEXES"`},
		{"Query", ofCustomer + `,"Limit":4,"ScanIndexForward":false`},
		{"Query", ofCustomer + `,"Select":"COUNT"`},
		{"Query", ofStage},
		{"Query", ofStage + `,"Limit":25,"ProjectionExpression":"sk"`},
		{"Scan", `"TableName":"Orders","ReturnConsumedCapacity":"TOTAL"`},
		{"Scan", `"TableName":"Orders","IndexName":"byStage","Limit":50,"FilterExpression":"sk < :s",` +
			`"ExpressionAttributeValues":{":s":{"S":"o010"}}`},
		{"Scan", `"TableName":"Orders","Segment":1,"TotalSegments":3`},
		{"PutItem", `"TableName":"Orders","Item":{"pk":{"S":"c0"},"sk":{"S":"o000"},` + everyType + `},"ReturnValues":"ALL_OLD"`},
		{"UpdateItem", firstKey + `,"UpdateExpression":"ADD n :one","ExpressionAttributeValues":{":one":{"N":"1"}},` +
			`"ReturnValues":"UPDATED_NEW"`},
		{"DeleteItem", firstKey + `,"ConditionExpression":"attribute_not_exists(pk)","ReturnValuesOnConditionCheckFailure":"ALL_OLD"`},
		{"BatchWriteItem", `"RequestItems":{"Orders":[{"DeleteRequest":{"Key":{"pk":{"S":"c1"},"sk":{"S":"o001"}}}}]}`},
		{"BatchGetItem", `"RequestItems":{"Orders":{"Keys":[{"pk":{"S":"c1"},"sk":{"S":"o001"}},{"pk":{"S":"c2"},"sk":{"S":"o002"}},` +
			`{"pk":{"S":"c0"},"sk":{"S":"o000"}}]}}`},
		{"Query", `"TableName":"Orders","IndexName":"missing","KeyConditionExpression":"pk = :c",` +
			`"ExpressionAttributeValues":{":c":{"S":"c0"}}`},
		{"CreateTable", strings.Trim(otherOrders, "{}")},
		{"PutItem", `"TableName":"orders","Item":{"id":{"N":"1"}}`},
		{"Scan", `"TableName":"orders"`},
		{"ListTables", ``},
		{"DeleteTable", `"TableName":"orders"`},
		{"DescribeTable", `"TableName":"Orders"`},
	} {
		for cursor := ""; ; {
			op, body := step[0], "{"+step[1]+cursor+"}"
			want, got := ask(t, embedded, op, body), ask(t, mirror, op, body)
			if brief(got) != brief(want) || !cmp.Equal(got.Cost, want.Cost) {
				t.Fatalf("%s %s\n got %.600s %v\nwant %.600s %v", op, body, brief(got), got.Cost, brief(want), want.Cost)
			}
			isRead := op == "Scan" || op == "Query" || op == "GetItem"
			if isRead && got.Err == nil && got.Modelled != strings.Contains(body, "Segment") {
				t.Errorf("%s %s: modelled is %v", op, body, got.Modelled)
			}
			next := cursorOf(got)
			if next == nil {
				break
			}
			cursor = fmt.Sprintf(`,"ExclusiveStartKey":%s`, next.AppendJSON(nil))
		}
	}
	must.Succeed(t, mirror.Audit(t.Context()))
}

func cursorOf(reply api.Reply) item.Item {
	switch out := reply.Output.(type) {
	case *api.QueryOutput:
		return out.LastEvaluatedKey
	case *api.ScanOutput:
		return out.LastEvaluatedKey
	}
	return nil
}

func endpointDoesTheWork(t *testing.T, url string) {
	mirror, model := follow(t, open(t, url, t.TempDir()))
	remote := &tablesOn(t, url)[0]
	put := func(sk, note string) {
		order := attributes("pk", "c0", "sk", sk, "stage", "new", "note", note)
		_, err := direct(url).PutItem(t.Context(), &dynamodb.PutItemInput{TableName: remote, Item: order})
		must.Succeed(t, err)
	}
	for i, read := range [][2]string{
		{"GetItem", firstKey},
		{"Query", ofCustomer},
		{"Query", ofCustomer + `,"Limit":2,"ProjectionExpression":"note"`},
		{"Query", ofStage},
		{"BatchGetItem", `"RequestItems":{"Orders":{"Keys":[{"pk":{"S":"c0"},"sk":{"S":"o000"}}]}}`},
		{"UpdateItem", firstKey + `,"UpdateExpression":"SET seen = :y","ExpressionAttributeValues":{":y":{"S":"y"}},` +
			`"ReturnValues":"ALL_NEW"`},
	} {
		note := fmt.Sprint("changed ", i)
		put("o000", note)
		if reply := ask(t, mirror, read[0], "{"+read[1]+"}"); !strings.Contains(brief(reply), note) || reply.Modelled {
			t.Errorf("%s %s misses the change: %.300s", read[0], read[1], brief(reply))
		}
	}
	if cost := ask(t, mirror, "GetItem", "{"+firstKey+"}").Cost.RCU(); cost != 0.5 {
		t.Errorf("the item that shrank costs %v RCU", cost)
	}

	put("o999", "added")
	if reply := ask(t, mirror, "Query", "{"+ofCustomer+`,"Select":"COUNT"}`); !strings.Contains(brief(reply), `"Count":11`) {
		t.Errorf("the count misses the new item: %s", brief(reply))
	}
	put("o998", "added")
	firstScanned := ask(t, mirror, "Scan", `{"TableName":"Orders"}`).Output.(*api.ScanOutput).Items[0]
	if held := model.Tables()[0].Items; held != 122 {
		t.Errorf("after a Scan the pictures would show %d items", held)
	}
	pk, _ := firstScanned.Get("pk")
	sk, _ := firstScanned.Get("sk")
	key := attributes("pk", pk.Text(), "sk", sk.Text())
	_, err := direct(url).DeleteItem(t.Context(), &dynamodb.DeleteItemInput{TableName: remote, Key: key})
	must.Succeed(t, err)
	if page := ask(t, mirror, "Scan", `{"TableName":"Orders","Limit":1}`).Output.(*api.ScanOutput); page.Items[0].Equal(firstScanned) {
		t.Error("a Scan returns an item that was deleted there")
	}

	put("o500", "taken")
	const overwrite = `{"TableName":"Orders","Item":{"pk":{"S":"c0"},"sk":{"S":"o500"}},"ConditionExpression":"attribute_not_exists(pk)"}`
	reply := ask(t, mirror, "PutItem", overwrite)
	if reply.Err == nil || reply.Err.Code != api.CodeConditionFailed {
		t.Errorf("a condition misses the new item: %s", brief(reply))
	}
	put("o501", "there")
	const remove = `{"TableName":"Orders","Key":{"pk":{"S":"c0"},"sk":{"S":"o501"}},"ConditionExpression":"attribute_exists(pk)"}`
	if reply := ask(t, mirror, "DeleteItem", remove); reply.Err != nil {
		t.Errorf("a condition misses the new item: %v", reply.Err)
	}
}

func writesArrive(t *testing.T, url string) {
	mirror, model := follow(t, open(t, url, t.TempDir()))
	start := model.Clone(nil)
	stored := func() string {
		in := &dynamodb.GetItemInput{TableName: &tablesOn(t, url)[0], Key: attributes("pk", "c0", "sk", "o000"), ConsistentRead: new(true)}
		out, err := direct(url).GetItem(t.Context(), in)
		must.Succeed(t, err)
		return out.Item["stage"].(*types.AttributeValueMemberS).Value
	}
	ask(t, mirror, "UpdateItem", "{"+firstKey+`,"UpdateExpression":"SET stage = :s","ExpressionAttributeValues":{":s":{"S":"sent"}}}`)
	if stage := stored(); stage != "sent" {
		t.Errorf("the endpoint has the stage %s", stage)
	}
	if reply := ask(t, mirror, "Query", "{"+ofStage+"}"); !reply.Stale || !reply.Modelled || !strings.Contains(brief(reply), "o000") {
		t.Errorf("the index does not lag: stale %v, modelled %v", reply.Stale, reply.Modelled)
	}
	before := tablesOn(t, url)
	must.Succeed(t, mirror.Follow(t.Context(), start))
	if stage := stored(); stage != "new" || !slices.Equal(before, tablesOn(t, url)) {
		t.Errorf("going back to the snapshot left the stage %s in %v, which was %v", stage, tablesOn(t, url), before)
	}
}

func othersAreLeftAlone(t *testing.T, url string) {
	client, foreign := direct(url), new("Orders")
	_, err := client.CreateTable(t.Context(), &dynamodb.CreateTableInput{
		TableName: foreign, BillingMode: types.BillingModePayPerRequest,
		AttributeDefinitions: []types.AttributeDefinition{{AttributeName: new("id"), AttributeType: "S"}},
		KeySchema:            []types.KeySchemaElement{{AttributeName: new("id"), KeyType: "HASH"}},
	})
	must.Succeed(t, err)
	must.Succeed(t, dynamodb.NewTableExistsWaiter(client, func(o *dynamodb.TableExistsWaiterOptions) {
		o.MinDelay, o.MaxDelay = time.Millisecond, 50*time.Millisecond
	}).
		Wait(t.Context(), &dynamodb.DescribeTableInput{TableName: foreign}, time.Minute))
	_, err = client.PutItem(t.Context(), &dynamodb.PutItemInput{TableName: foreign, Item: attributes("id", "mine")})
	must.Succeed(t, err)

	// One learner plays, and deletes their Orders, while two more are graded.
	home := t.TempDir()
	playing := open(t, url, home)
	mirror, _ := follow(t, playing)
	var learners errgroup.Group
	for _, learner := range []string{home, t.TempDir()} {
		job := referenceJob(t, "sparse-index/leave", url)
		job.Endpoint.Home = learner
		learners.Go(func() error {
			verdict, err := checks.Grader{}.Grade(t.Context(), job, nil)
			if err == nil && !verdict.Passed {
				err = fmt.Errorf("%v", verdict.Findings)
			}
			return err
		})
	}
	must.Succeed(t, learners.Wait())
	if reply := ask(t, mirror, "GetItem", "{"+firstKey+"}"); !strings.Contains(brief(reply), "o000") {
		t.Errorf("a live session lost its table: %s", brief(reply))
	}
	for range 2 {
		ask(t, mirror, "DeleteTable", `{"TableName":"Orders"}`)
		ask(t, mirror, "PutItem", `{"TableName":"Orders","Item":{"id":{"S":"theirs"}}}`)
	}
	must.Succeed(t, playing.Close())

	left, err := client.Scan(t.Context(), &dynamodb.ScanInput{TableName: foreign})
	must.Succeed(t, err)
	if len(left.Items) != 1 || left.Items[0]["id"].(*types.AttributeValueMemberS).Value != "mine" {
		t.Errorf("the foreign table now holds %v", left.Items)
	}
	_, err = client.DeleteTable(t.Context(), &dynamodb.DeleteTableInput{TableName: foreign})
	must.Succeed(t, err)
}
