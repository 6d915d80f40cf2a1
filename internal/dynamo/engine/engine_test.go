package engine_test

import (
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
)

func TestLoadIsAllOrNothing(t *testing.T) {
	l := newLab(t, engine.Config{Lag: time.Hour})
	l.must(provisioned(onDemand("pk", "gsi byGroup grp ALL"), 1, 1))
	good := []item.Item{attrs("pk", "b", "grp", "g"), attrs("pk", "a", "grp", "g")}
	err := l.Load(testTable, append(slices.Clone(good), attrs("pk", "c", "grp", 1)))
	if err == nil || !strings.Contains(err.Error(), "item 3 of 3") || l.items("") != nil || l.items("byGroup") != nil {
		t.Fatalf("got %v, leaving %v", err, l.items(""))
	}
	if err := l.Load(testTable, good); err != nil {
		t.Fatal(err)
	}
	if got := l.items(""); len(l.items("byGroup")) != 2 || !got[0].Equal(good[1]) || l.Metrics() != nil {
		t.Errorf("loaded %v, with metrics %v", got, l.Metrics())
	}
}

// Source: API Reference, ConsumedCapacity.
func TestConsumedCapacityHasTheDetailAskedFor(t *testing.T) {
	l := newLab(t, engine.Config{})
	l.must(onDemand("pk/sk", "lsi local pk/alt KEYS_ONLY", "gsi whole grp ALL"))
	for detail, want := range map[string]*api.ConsumedCapacity{
		"NONE":  nil,
		"TOTAL": {TableName: testTable, CapacityUnits: 5},
		"INDEXES": {
			TableName: testTable, CapacityUnits: 5, Table: &api.Capacity{CapacityUnits: 2},
			LocalSecondaryIndexes:  map[string]api.Capacity{"local": {CapacityUnits: 1}},
			GlobalSecondaryIndexes: map[string]api.Capacity{"whole": {CapacityUnits: 2}},
		},
	} {
		in := put(padded(attrs("pk", "a", "sk", detail, "alt", "x", "grp", "g"), 2000))
		in.ReturnConsumedCapacity = detail
		reply := l.must(in)
		if got := reply.Output.(*api.PutItemOutput).ConsumedCapacity; !reflect.DeepEqual(got, want) || reply.Cost.WCU() != 5 {
			t.Errorf("%s: reported %+v at a cost of %+v", detail, got, reply.Cost)
		}
	}
}

func TestWhatAWriteReturns(t *testing.T) {
	l := newLab(t, engine.Config{})
	l.must(onDemand("pk"))
	before := attrs("pk", "a", "v", "old", "other", "o")
	for which, want := range map[string]item.Item{
		"NONE": nil, "ALL_OLD": before, "UPDATED_OLD": attrs("v", "old"),
		"ALL_NEW": attrs("pk", "a", "v", "new", "other", "o"), "UPDATED_NEW": attrs("v", "new"),
	} {
		l.must(put(before))
		in := parseLine("update pk=a set=v:new").request().(*api.UpdateItemInput)
		in.ReturnValues = which
		if got := l.must(in).Output.(*api.UpdateItemOutput).Attributes; !got.Equal(want) {
			t.Errorf("%s gave %v", which, got)
		}
	}
	l.must(put(before))
	for which, want := range map[string]item.Item{"NONE": nil, "ALL_OLD": before} {
		in := parseLine("put pk=a lacks=pk").request().(*api.PutItemInput)
		in.ReturnValuesOnConditionCheckFailure = which
		if got := l.try(in).Err.Item; !got.Equal(want) {
			t.Errorf("a failure with %s gave %v", which, got)
		}
	}
}

func TestCursorsAreChecked(t *testing.T) {
	l := newLab(t, engine.Config{})
	l.must(onDemand("pk", "gsi byGroup grp/alt ALL"))
	for message, cursor := range map[string]item.Item{
		"The provided starting key is invalid":   attrs("grp", "g", "alt", "x"),
		"does not match the schema":              attrs("grp", "g", "alt", "x", "pk", 1),
		"outside query boundaries":               attrs("grp", "h", "alt", "x", "pk", "a"),
		"does not match the range key predicate": attrs("grp", "g", "alt", "a", "pk", "a"),
	} {
		in := parseLine("query index=byGroup grp=g where=alt>m").request().(*api.QueryInput)
		in.ExclusiveStartKey = cursor
		l.wantError(in, api.CodeValidation, message)
	}
}

// Source: API Reference, BatchGetItem.
func TestABatchGetStopsAtSixteenMegabytes(t *testing.T) {
	l := newLab(t, engine.Config{Plain: true})
	l.must(onDemand("pk"))
	large := padded(attrs("pk", serial(0)), 300<<10)
	var keys []item.Item
	for n := range 100 {
		keys = append(keys, attrs("pk", serial(n)))
		l.must(put(large.With("pk", item.String(serial(n)))))
	}
	in := &api.BatchGetItemInput{RequestItems: map[string]api.KeysAndAttributes{testTable: {Keys: keys}}}
	out := l.must(in).Output.(*api.BatchGetItemOutput)
	if got, left := len(out.Responses[testTable]), len(out.UnprocessedKeys[testTable].Keys); got != 54 || left != 46 {
		t.Errorf("%d returned and %d left, want the 54 that fit and 46", got, left)
	}
}

func TestTagsFollowTheirTable(t *testing.T) {
	l := newLab(t, engine.Config{})
	table := onDemand("pk")
	table.Tags = []api.Tag{{Key: "a", Value: "1"}, {Key: "b", Value: "2"}}
	l.must(table)
	arn := l.describe().TableArn
	l.must(&api.TagResourceInput{ResourceArn: arn, Tags: []api.Tag{{Key: "a", Value: "3"}}})
	l.must(&api.UntagResourceInput{ResourceArn: arn, TagKeys: []string{"b"}})
	list := &api.ListTagsOfResourceInput{ResourceArn: arn}
	if got := l.must(list).Output.(*api.ListTagsOfResourceOutput).Tags; !slices.Equal(got, []api.Tag{{Key: "a", Value: "3"}}) {
		t.Errorf("tags are %v", got)
	}
	l.must(&api.DeleteTableInput{TableName: arn})
	l.wantError(list, api.CodeResourceNotFound, arn)
}

func number(it item.Item, name string) int {
	v, _ := it.Get(name)
	n, _ := v.Int64()
	return int(n)
}

const workers, rounds = 6, 150

// together runs each worker's rounds while another goroutine watches and clones.
func together(l *lab, round func(worker int)) {
	var group sync.WaitGroup
	for worker := range workers {
		group.Go(func() {
			for range rounds {
				round(worker)
			}
		})
	}
	group.Go(func() {
		for range rounds {
			l.clock.Advance(time.Millisecond)
			l.clone().try(put(attrs("pk", "0", "n", -1, "grp", "g")))
			l.Step()
			_, _, _, _ = l.Heat(3), l.Metrics(), l.Queue(), l.items("byGroup")
		}
	})
	group.Wait()
}

func TestConcurrentConditionalWritesLoseNoUpdate(t *testing.T) {
	l := newLab(t, engine.Config{Plain: true})
	l.must(onDemand("pk", "gsi byGroup grp/n:N ALL"))
	l.must(put(attrs("pk", "0", "n", 0, "grp", "g")))
	l.HoldIndexes(true)
	together(l, func(int) {
		for {
			seen := l.try(&api.GetItemInput{TableName: testTable, Key: attrs("pk", "0"), ConsistentRead: true})
			n := number(seen.Output.(*api.GetItemOutput).Item, "n")
			in := put(attrs("pk", "0", "n", n+1, "grp", "g"))
			in.ConditionExpression, in.ExpressionAttributeValues = "n = :seen", attrs(":seen", n)
			if err := l.try(in).Err; err == nil || err.Code != api.CodeConditionFailed {
				return
			}
		}
	})
	l.HoldIndexes(false)
	if entries := l.items("byGroup"); len(entries) != 1 || number(entries[0], "n") != workers*rounds {
		t.Errorf("the index holds %v, want a count of %d", entries, workers*rounds)
	}
}

func TestConcurrentTransactionsAreSerializable(t *testing.T) {
	l := newLab(t, engine.Config{Plain: true})
	l.must(onDemand("pk", "gsi byGroup grp/n:N ALL"))
	add := func(pk string, n int) api.TransactWriteItem {
		return api.TransactWriteItem{Update: &api.Update{
			TableName: testTable, Key: attrs("pk", pk),
			UpdateExpression: "ADD n :n SET grp = :g", ExpressionAttributeValues: attrs(":n", n, ":g", "g"),
		}}
	}
	together(l, func(worker int) {
		l.try(&api.TransactWriteItemsInput{TransactItems: []api.TransactWriteItem{add("from", -worker), add("to", worker)}})
		both := l.try(combine(true, []string{"get pk=from", "get pk=to"})).Output.(*api.TransactGetItemsOutput).Responses
		if sum := number(both[0].Item, "n") + number(both[1].Item, "n"); sum != 0 {
			t.Errorf("saw part of a transfer: %v", both)
		}
	})
	if got, want := number(l.items("")[1], "n"), rounds*workers*(workers-1)/2; got != want {
		t.Errorf("%d was transferred, want %d", got, want)
	}
}

func TestEveryOperationAnswersAThinRequest(t *testing.T) {
	l := newLab(t, engine.Config{})
	for _, op := range api.Operations() {
		if op.Name == "DescribeEndpoints" { // only a server knows its address
			continue
		}
		for _, body := range []string{
			`{}`, `{"TableName":"Things"}`, `{"TableName":"Things","Key":{},"Item":{},"ExclusiveStartKey":{}}`, `{"TransactItems":[{}]}`,
			`{"RequestItems":{"Things":[{}]}}`, `{"RequestItems":{"Things":{"Keys":[]}}}`, `{"RequestItems":{"Things":{"Keys":[null]}}}`,
			`{"TableName":"Things","Limit":0}`, `{"TableName":"Things","GlobalSecondaryIndexUpdates":[{}],"TimeToLiveSpecification":{}}`,
		} {
			l.try(streamed(onDemand("pk")))
			request, err := api.Decode(op.Name, []byte(body))
			if err != nil {
				continue
			}
			reply, _ := l.Handle(t.Context(), request)
			if (reply.Err == nil) == (reply.Output == nil) || reply.Err != nil && reply.Err.Code == api.CodeUnknownOperation {
				t.Errorf("%s %s: %v, %v", op.Name, body, reply.Output, reply.Err)
			}
		}
	}
}
