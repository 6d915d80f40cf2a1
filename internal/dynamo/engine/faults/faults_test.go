package faults

import (
	"slices"
	"testing"

	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/test/must"
)

func request(t *testing.T, op, input string) api.Request {
	t.Helper()
	decoded, refusal := api.Decode(op, []byte(input))
	if refusal != nil {
		t.Fatal(refusal)
	}
	return decoded
}

// filled writes twenty items through PartialBatches, and returns how many were left after each request.
func filled(t *testing.T, seed int64) (*engine.Engine, []int, Entry) {
	e := engine.New(engine.Config{Plain: true})
	must.Value(e.Handle(t.Context(), request(t, "CreateTable", `{"TableName": "Things", "BillingMode": "PAY_PER_REQUEST",
		"AttributeDefinitions": [{"AttributeName": "id", "AttributeType": "N"}],
		"KeySchema": [{"AttributeName": "id", "KeyType": "HASH"}]}`)))
	var left []Entry
	for id := range 20 {
		put := &api.PutRequest{Item: must.Value(item.ItemFromUntyped(map[string]any{"id": id}))}
		left = append(left, Entry{Table: "Things", Write: api.WriteRequest{PutRequest: put}})
	}
	var counts []int
	var last Entry
	for service := PartialBatches(e, seed); left != nil; counts = append(counts, len(left)) {
		last = left[0]
		left = Entries(must.Value(service.Handle(t.Context(), Only(api.NewRequest(&api.BatchWriteItemInput{}), left))).Output)
	}
	return e, counts, last
}

func TestABatchThatIsSentAgainGetsThrough(t *testing.T) {
	e, counts, last := filled(t, 1)
	if want := []int{19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 0}; !slices.Equal(counts, want) || e.Tables()[0].Items != 20 {
		t.Errorf("left %v, and stored %d", counts, e.Tables()[0].Items)
	}
	if _, _, again := filled(t, 1); !again.equal(last) {
		t.Error("one seed left different items")
	}
}

func TestOnlyASmallLimitIsServedWhole(t *testing.T) {
	e, _, _ := filled(t, 1)
	reads := map[string]string{"Scan": `"TableName": "Things"`, "ExecuteStatement": `"Statement": "SELECT * FROM Things"`}
	for limit, want := range map[string]int{``: PageItems, `, "Limit": 101`: PageItems, `, "Limit": 100`: 20, `, "Limit": 2`: 2} {
		for op, input := range reads {
			if reply := must.Value(ShortPages(e).Handle(t.Context(), request(t, op, "{"+input+limit+"}"))); reply.Cost.Returned != want {
				t.Errorf("%s%s gave %d items, want %d", op, limit, reply.Cost.Returned, want)
			}
		}
	}
}

func TestOneRequestFailsForAWhile(t *testing.T) {
	e, _, _ := filled(t, 1)
	get := func(id string) api.Request {
		return request(t, "GetItem", `{"TableName": "Things", "Key": {"id": {"N": "`+id+`"}}}`)
	}
	const failures = 5
	service, refused := &Failing{Next: e, Doomed: get("1"), Refusal: Errors(get("1"))[0], Times: failures}, map[string]int{}
	for range 2 * failures {
		for _, id := range []string{"1", "2"} {
			if must.Value(service.Handle(t.Context(), get(id))).Err != nil {
				refused[id]++
			}
		}
	}
	if refused["1"] != failures || refused["2"] != 0 {
		t.Errorf("refused %v", refused)
	}
}
