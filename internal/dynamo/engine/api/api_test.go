package api

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/cockroachdb/datadriven"

	"ddblab/internal/dynamo/engine/item"
)

// Each case is an operation and a request body; the result is the refusal, or
// the request as the engine receives it.
func TestPrepare(t *testing.T) {
	datadriven.Walk(t, "testdata", func(t *testing.T, path string) {
		datadriven.RunTest(t, path, func(t *testing.T, d *datadriven.TestData) string {
			request, refusal := Decode(d.Cmd, []byte(d.Input))
			if refusal != nil {
				return refusal.Error()
			}
			before := jsonOf(t, request.Input)
			prepared, refusal := Prepare(request)
			if after := jsonOf(t, request.Input); after != before {
				t.Errorf("Prepare changed its input to %s", after)
			}
			if refusal != nil {
				return refusal.Error()
			}
			return jsonOf(t, prepared.Input)
		})
	})
}

func jsonOf(t *testing.T, value any) string {
	t.Helper()
	body, err := appendJSON(nil, value)
	if err != nil {
		t.Fatal(err)
	}
	return string(body)
}

func TestBatchSizes(t *testing.T) {
	key := item.New(item.Attr{Name: "pk", Value: item.String("a")})
	gets := func(n int) KeysAndAttributes { return KeysAndAttributes{Keys: slices.Repeat([]item.Item{key}, n)} }
	puts := func(n int) []WriteRequest {
		return slices.Repeat([]WriteRequest{{PutRequest: &PutRequest{Item: key}}}, n)
	}
	actions := func(n int) []TransactWriteItem {
		return slices.Repeat([]TransactWriteItem{{Put: &Put{TableName: "one", Item: key}}}, n)
	}
	for _, c := range []struct {
		input any
		want  string
	}{
		{&BatchGetItemInput{RequestItems: map[string]KeysAndAttributes{"one": gets(100)}}, ""},
		{&BatchGetItemInput{RequestItems: map[string]KeysAndAttributes{"one": gets(101)}}, "Value at 'RequestItems.one.member.Keys'"},
		{&BatchGetItemInput{RequestItems: map[string]KeysAndAttributes{"one": gets(60), "two": gets(41)}},
			"Too many items requested for the BatchGetItem call"},
		{&BatchWriteItemInput{RequestItems: map[string][]WriteRequest{"one": puts(25)}}, ""},
		{&BatchWriteItemInput{RequestItems: map[string][]WriteRequest{"one": puts(26)}}, "Map value must satisfy constraint"},
		{&BatchWriteItemInput{RequestItems: map[string][]WriteRequest{"one": puts(13), "two": puts(13)}},
			"Too many items requested for the BatchWriteItem call"},
		{&TransactWriteItemsInput{TransactItems: actions(100)}, ""},
		{&TransactWriteItemsInput{TransactItems: actions(101)},
			"...]' at 'transactItems' failed to satisfy constraint: Member must have length less than or equal to 100"},
	} {
		_, err := Prepare(NewRequest(c.input))
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Message, c.want) {
			t.Errorf("%T: got %v, want %q", c.input, err, c.want)
		}
	}
}

func TestPrepareDoesNotAllocateForAValidRequest(t *testing.T) {
	query := &QueryInput{TableName: "orders", IndexName: "byStatus", Limit: new(5), Select: "COUNT", KeyConditionExpression: "a = :a"}
	request := NewRequest(query)
	if n := testing.AllocsPerRun(10, func() { _, _ = Prepare(request) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestEveryOperationIsFound(t *testing.T) {
	for _, op := range Operations() {
		if found, ok := Lookup(op.Name); !ok || found != op || NewRequest(reflect.New(op.Input).Interface()).Op != op.Name {
			t.Errorf("%s is not found by its name", op.Name)
		}
	}
}

func TestDirectEncodingEqualsTheGeneralOne(t *testing.T) {
	it := item.New(item.Attr{Name: "p\"k", Value: item.String("é\n")}, item.Attr{Name: "n", Value: item.Int(3)})
	capacity := &ConsumedCapacity{TableName: "orders", CapacityUnits: 2}
	for _, output := range []any{
		&GetItemOutput{}, &GetItemOutput{Item: it}, &GetItemOutput{Item: item.Item{}, ConsumedCapacity: capacity},
		&QueryOutput{Count: 3, ScannedCount: 4}, &QueryOutput{Items: []item.Item{}},
		&ScanOutput{Items: []item.Item{it, it}, Count: 2, ScannedCount: 9, LastEvaluatedKey: it, ConsumedCapacity: capacity},
	} {
		if got, _ := Encode([]byte("kept"), Reply{Output: output}); string(got) != "kept"+jsonOf(t, output) {
			t.Errorf("got %s, want %s", got, jsonOf(t, output))
		}
	}
}

func TestEncode(t *testing.T) {
	reasons := []ThrottlingReason{{"IndexWriteKeyRangeThroughputExceeded", "arn"}}
	for _, c := range []struct {
		reply  Reply
		status int
		want   string
	}{
		{Reply{Output: &PutItemOutput{ConsumedCapacity: &ConsumedCapacity{CapacityUnits: 2, Table: &Capacity{CapacityUnits: 0.5}}}}, 200,
			`{"ConsumedCapacity":{"CapacityUnits":2.0,"Table":{"CapacityUnits":0.5}}}`},
		{Reply{Output: &BatchWriteItemOutput{}}, 200, `{"UnprocessedItems":{}}`},
		{Reply{Err: &Error{Code: CodeThrottling, Message: "m", ThrottlingReasons: reasons}}, 400,
			`{"__type":"com.amazon.coral.availability#ThrottlingException","message":"m",` +
				`"throttlingReasons":[{"reason":"IndexWriteKeyRangeThroughputExceeded","resource":"arn"}]}`},
		{Reply{Err: &Error{Code: CodeProvisionedThroughput, Message: "m", ThrottlingReasons: reasons}}, 400,
			`{"__type":"com.amazonaws.dynamodb.v20120810#ProvisionedThroughputExceededException","message":"m",` +
				`"ThrottlingReasons":[{"reason":"IndexWriteKeyRangeThroughputExceeded","resource":"arn"}]}`},
		{Reply{Err: &Error{Code: CodeTransactionCanceled, Message: "m", CancellationReasons: []CancellationReason{{Code: "None"}}}}, 400,
			`{"__type":"com.amazonaws.dynamodb.v20120810#TransactionCanceledException","Message":"m",` +
				`"CancellationReasons":[{"Code":"None"}]}`},
	} {
		if got, status := Encode(nil, c.reply); string(got) != c.want || status != c.status {
			t.Errorf("got %d %s, want %d %s", status, got, c.status, c.want)
		}
	}
}

func TestAddLeavesCopiesAlone(t *testing.T) {
	total := Cost{Charges: []Charge{{Table: "t", WCU: 1}}}
	earlier := total
	total.Add(Cost{Charges: []Charge{{Table: "t", WCU: 2}, {Table: "t", Index: "i", RCU: 0.5}}, Read: 3})
	if earlier.WCU() != 1 || total.WCU() != 3 || total.RCU() != 0.5 || len(total.Charges) != 2 || total.Read != 3 {
		t.Errorf("earlier %+v, total %+v", earlier, total)
	}
}

func FuzzDecodeAndPrepare(f *testing.F) {
	f.Add("Query", `{"TableName":"abc","KeyConditions":{"a":{"ComparisonOperator":"BETWEEN","AttributeValueList":[{"N":"1"},{"N":"2"}]}},`+
		`"FilterExpression":""}`)
	f.Add("UpdateItem", `{"TableName":"abc","Key":{},"AttributeUpdates":{"a":{"Action":"ADD","Value":{"L":[]}}},`+
		`"Expected":{"b":{"Exists":false}}}`)
	f.Add("UpdateTable", `{"TableName":"abc","GlobalSecondaryIndexUpdates":[{"Create":{"KeySchema":[{}],`+
		`"Projection":{"ProjectionType":""}}}]}`)
	f.Add("BatchWriteItem", `{"RequestItems":{"a":[{"PutRequest":{}},null]}}`)
	f.Fuzz(func(t *testing.T, op, body string) {
		request, refusal := Decode(op, []byte(body))
		if refusal == nil {
			_, refusal = Prepare(request)
		}
		if refusal == nil {
			return
		}
		if _, status := Encode(nil, Reply{Err: refusal}); status != 400 || refusal.Message == "" {
			t.Errorf("status %d for %v", status, refusal)
		}
	})
}
