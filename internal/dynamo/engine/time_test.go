package engine_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/dynamo/engine/item"
)

func (l *lab) wantError(input any, code, part string) {
	l.t.Helper()
	if err := l.try(input).Err; err == nil || err.Code != code || !strings.Contains(err.Message, part) {
		l.t.Fatalf("%T: got %v, want %s with %q", input, err, code, part)
	}
}

func (l *lab) wantRead(input any, returned int, stale bool) {
	l.t.Helper()
	if reply := l.must(input); reply.Cost.Returned != returned || reply.Stale != stale {
		l.t.Fatalf("%T returned %d, stale %v; want %d, %v", input, reply.Cost.Returned, reply.Stale, returned, stale)
	}
}

func (l *lab) describe() *api.TableDescription {
	return l.must(&api.DescribeTableInput{TableName: testTable}).Output.(*api.DescribeTableOutput).Table
}

// Source: Developer Guide, "Data synchronization between tables and Global Secondary Indexes".
func TestAGlobalIndexLags(t *testing.T) {
	l := newLab(t, engine.Config{Lag: time.Second})
	l.must(onDemand("pk", "gsi byGroup grp KEYS_ONLY"))
	l.must(put(attrs("pk", "a", "grp", "g")))
	l.clock.Advance(999 * time.Millisecond)
	l.wantRead(queryOn("byGroup", "grp", "g"), 0, true)
	l.wantRead(queryOn("byGroup", "grp", "unrelated"), 0, false)
	l.clock.Advance(time.Millisecond)
	l.wantRead(queryOn("byGroup", "grp", "g"), 1, false)

	l.HoldIndexes(true)
	l.must(put(attrs("pk", "a", "grp", "h", "note", "n")))
	l.clock.Advance(time.Hour)
	l.wantRead(queryOn("byGroup", "grp", "g"), 1, true)
	queue := l.Queue()
	if len(queue) != 1 || !queue[0].Key.Equal(attrs("pk", "a")) || !queue[0].Old.Equal(attrs("pk", "a", "grp", "g")) ||
		!queue[0].New.Equal(attrs("pk", "a", "grp", "h")) || l.Tables()[0].Indexes[0].Waiting != 1 {
		t.Fatalf("the queue is %+v", queue)
	}
	if !l.Step() || l.Step() {
		t.Fatal("Step should find exactly one entry")
	}
	l.wantRead(queryOn("byGroup", "grp", "h"), 1, false)
}

// Source: "Amazon DynamoDB Transactions: How it works".
func TestATransactionReachesAnIndexGradually(t *testing.T) {
	l := newLab(t, engine.Config{})
	l.must(onDemand("pk", "gsi byGroup grp ALL"))
	l.HoldIndexes(true)
	l.must(combine(true, []string{"put pk=a grp=g", "put pk=b grp=g"}))
	l.Step()
	l.wantRead(queryOn("byGroup", "grp", "g"), 1, true)
	l.must(&api.DeleteTableInput{TableName: testTable})
	if l.Step() {
		t.Error("an entry outlived its table")
	}
}

// Source: "DynamoDB read consistency".
func TestOnlyAStrongReadPassesAHeldReplica(t *testing.T) {
	l := newLab(t, engine.Config{})
	l.HoldReplicas(true)
	l.must(onDemand("pk/sk", "lsi local pk/alt ALL"))
	key := attrs("pk", "a", "sk", "1")
	l.must(put(key.With("alt", item.String("x"))))
	for _, strong := range []bool{false, true} {
		seen, local := map[bool]int{true: 1}[strong], queryOn("local", "pk", "a")
		local.ConsistentRead = strong
		l.wantRead(local, seen, !strong)
		l.wantRead(&api.GetItemInput{TableName: testTable, Key: key, ConsistentRead: strong}, seen, !strong)
	}
	l.wantRead(combine(true, []string{"get pk=a sk=1"}), 1, false)
	l.wantError(parseLine("put pk=a sk=1 lacks=pk").request(), api.CodeConditionFailed, "")
	l.Settle()
	l.must(&api.DeleteItemInput{TableName: testTable, Key: key})
	l.wantRead(combine(false, []string{"get pk=a sk=1"}), 1, true)
}

func dropIndex(name string) *api.UpdateTableInput {
	return &api.UpdateTableInput{TableName: testTable, GlobalSecondaryIndexUpdates: []api.GlobalSecondaryIndexUpdate{
		{Delete: &api.DeleteGlobalSecondaryIndexAction{IndexName: name}},
	}}
}

func (l *lab) wantPhase(table, index string, backfilling *bool) {
	l.t.Helper()
	d := l.describe()
	ix := d.GlobalSecondaryIndexes[0]
	backfillDiffers := (ix.Backfilling == nil) != (backfilling == nil) || backfilling != nil && *ix.Backfilling != *backfilling
	if d.TableStatus != table || ix.IndexStatus != index || backfillDiffers {
		l.t.Fatalf("the table is %s and the index %+v", d.TableStatus, ix)
	}
}

// Source: "Managing Global Secondary Indexes in DynamoDB" and "Detecting and
// correcting index key violations in DynamoDB".
func TestAnIndexIsBuiltOnline(t *testing.T) {
	l := newLab(t, engine.Config{Backfill: 10 * time.Second})
	l.must(onDemand("pk"))
	for pk, group := range map[string]any{"good": "g", "mistyped": 7, "empty": "", "long": strings.Repeat("g", 2049)} {
		l.must(put(attrs("pk", pk, "grp", group)))
	}
	if cost := l.must(addIndex("byGroup grp ALL")).Cost; cost.Charges != nil {
		t.Errorf("the backfill cost %+v", cost)
	}
	l.wantPhase("UPDATING", "CREATING", new(false))
	l.wantError(queryOn("byGroup", "grp", "g"), api.CodeValidation, "The table does not have the specified index: byGroup")
	l.wantError(dropIndex("byGroup"), api.CodeResourceInUse, "allocation phase")
	l.wantError(addIndex("second other ALL"), api.CodeLimitExceeded, "Only 1 online index")
	l.must(put(attrs("pk", "early", "grp", "g")))

	l.clock.Advance(6 * time.Second)
	l.wantPhase("ACTIVE", "CREATING", new(true))
	l.wantError(queryOn("byGroup", "grp", "g"), api.CodeValidation, "Cannot read from backfilling global secondary index: byGroup")
	if info := l.Tables()[0].Indexes[0]; info.Progress != 0.5 || info.Items != 1 || len(l.items("byGroup")) != 1 {
		t.Errorf("half way, the index is %+v", info)
	}
	if cost := l.must(put(attrs("pk", "live", "grp", "g"))).Cost; cost.WCU() != 2 {
		t.Errorf("a write during the backfill cost %+v", cost)
	}
	l.must(put(attrs("pk", "late", "grp", 8)))
	l.clone().must(dropIndex("byGroup"))

	l.clock.Advance(4 * time.Second)
	l.wantPhase("ACTIVE", "ACTIVE", nil)
	l.wantRead(&api.ScanInput{TableName: testTable, IndexName: "byGroup"}, 3, false)
	l.wantError(put(attrs("pk", "late", "grp", 8)), api.CodeValidation, "Type mismatch for Index Key grp")
	l.must(parseLine("update pk=mistyped set=grp:g").request())
	l.wantRead(queryOn("byGroup", "grp", "g"), 4, false)

	l.must(dropIndex("byGroup"))
	l.wantPhase("ACTIVE", "DELETING", nil)
	if cost := l.must(put(attrs("pk", "after", "grp", "g"))).Cost; cost.WCU() != 1 {
		t.Errorf("a write after the drop cost %+v", cost)
	}
	if l.clock.Advance(time.Second); l.describe().GlobalSecondaryIndexes != nil {
		t.Error("the index is still there")
	}
}

// Source: API Reference, TableDescription.
func TestItemCountIsRefreshedEverySixHours(t *testing.T) {
	l := newLab(t, engine.Config{})
	l.must(onDemand("pk"))
	l.must(put(attrs("pk", "a")))
	before := l.describe().ItemCount
	if l.clock.Advance(6 * time.Hour); before != 0 || l.describe().ItemCount != 1 {
		t.Errorf("ItemCount went from %d to %d", before, l.describe().ItemCount)
	}
}

func streamed(in *api.CreateTableInput) *api.CreateTableInput {
	in.StreamSpecification = &api.StreamSpecification{StreamEnabled: true, StreamViewType: "NEW_AND_OLD_IMAGES"}
	return in
}

func (l *lab) iterator(kind, sequence string) *api.GetRecordsInput {
	arn := l.describe().LatestStreamArn
	shard := l.must(&api.DescribeStreamInput{StreamArn: arn}).Output.(*api.DescribeStreamOutput).StreamDescription.Shards[0]
	in := &api.GetShardIteratorInput{StreamArn: arn, ShardId: shard.ShardId, ShardIteratorType: kind, SequenceNumber: sequence}
	out := l.must(in).Output
	return &api.GetRecordsInput{ShardIterator: out.(*api.GetShardIteratorOutput).ShardIterator}
}

func (l *lab) records(in *api.GetRecordsInput) *api.GetRecordsOutput {
	return l.must(in).Output.(*api.GetRecordsOutput)
}

// Source: "Using time to live (TTL) in DynamoDB" and "DynamoDB Streams and Time to Live".
func TestExpiredItemsStayUntilASweep(t *testing.T) {
	l := newLab(t, engine.Config{})
	l.must(streamed(onDemand("pk", "gsi byGroup grp ALL")))
	ttl := &api.TimeToLiveSpecification{Enabled: true, AttributeName: "ends"}
	l.must(&api.UpdateTimeToLiveInput{TableName: testTable, TimeToLiveSpecification: ttl})
	now := int(clock.Epoch.Unix())
	for pk, ends := range map[string]any{"expired": now + 60, "milliseconds": now * 1000, "text": "2020-01-01", "ancient": 1000} {
		l.must(put(attrs("pk", pk, "grp", "g", "ends", ends)))
	}
	l.clock.Advance(47 * time.Hour)
	l.wantRead(queryOn("byGroup", "grp", "g"), 4, false)
	l.clock.Advance(time.Hour)
	l.wantRead(queryOn("byGroup", "grp", "g"), 3, false)
	l.wantRead(queryOn("", "pk", "expired"), 0, false)
	deleted, written := l.total("TimeToLiveDeletedItemCount", ""), l.total("ConsumedWriteCapacityUnits", "")
	if deleted != 1 || written != 4 {
		t.Errorf("%v deleted and %v WCU spent, want 1 and the 4 of the puts", deleted, written)
	}
	records := l.records(l.iterator("TRIM_HORIZON", "")).Records
	if len(records) != 1 || records[0].EventName != "REMOVE" || records[0].UserIdentity.Type != "Service" {
		t.Errorf("the last day's records are %+v", records)
	}
}

// Source: "Change data capture for DynamoDB Streams".
func TestAStreamRecordsEachChangeOnce(t *testing.T) {
	l := newLab(t, engine.Config{})
	l.must(streamed(onDemand("pk")))
	for _, text := range []string{"put pk=a v=1", "put pk=a v=1", "update pk=a set=v:2", "delete pk=a", "delete pk=a"} {
		l.must(parseLine(text).request())
	}
	l.clone().must(put(attrs("pk", "only in the clone")))
	all := l.records(l.iterator("TRIM_HORIZON", ""))
	var names []string
	for _, r := range all.Records {
		names = append(names, r.EventName)
	}
	if !slices.Equal(names, []string{"INSERT", "MODIFY", "REMOVE"}) {
		t.Fatalf("events are %v", names)
	}
	change := all.Records[1].DynamoDB
	before, after := attrs("pk", "a", "v", "1"), attrs("pk", "a", "v", "2")
	if !change.OldImage.Equal(before) || !change.NewImage.Equal(after) || !change.Keys.Equal(attrs("pk", "a")) {
		t.Errorf("the update is %+v", change)
	}
	for kind, want := range map[string]int{"AT_SEQUENCE_NUMBER": 2, "AFTER_SEQUENCE_NUMBER": 1} {
		if got := len(l.records(l.iterator(kind, change.SequenceNumber)).Records); got != want {
			t.Errorf("%s gave %d records, want %d", kind, got, want)
		}
	}

	l.must(&api.UpdateTableInput{TableName: testTable, StreamSpecification: &api.StreamSpecification{}})
	l.must(put(attrs("pk", "unrecorded")))
	rest := &api.GetRecordsInput{ShardIterator: all.NextShardIterator}
	if end := l.records(rest); len(end.Records) != 0 || end.NextShardIterator != "" {
		t.Errorf("a closed stream gave %+v", end)
	}
	l.must(&api.UpdateTableInput{TableName: testTable, StreamSpecification: streamed(onDemand("pk")).StreamSpecification})
	if listed := l.must(&api.ListStreamsInput{}).Output.(*api.ListStreamsOutput).Streams; len(listed) != 2 || listed[0] == listed[1] {
		t.Errorf("streams are %+v", listed)
	}
	l.clock.Advance(16 * time.Minute)
	l.wantError(rest, "ExpiredIteratorException", "")
	l.wantError(&api.GetRecordsInput{ShardIterator: "junk"}, api.CodeValidation, "Invalid ShardIterator")
}

// Source: API Reference, TransactWriteItems, under ClientRequestToken.
func TestATokenMakesATransactionIdempotentForTenMinutes(t *testing.T) {
	l := newLab(t, engine.Config{})
	l.must(onDemand("pk"))
	add := func(n int) any {
		return &api.TransactWriteItemsInput{ClientRequestToken: "token", TransactItems: []api.TransactWriteItem{{Update: &api.Update{
			TableName: testTable, Key: attrs("pk", "a"), UpdateExpression: "ADD n :n", ExpressionAttributeValues: attrs(":n", n),
		}}}}
	}
	l.must(add(1))
	if cost := l.must(add(1)).Cost; cost.WCU() != 0 || cost.RCU() == 0 {
		t.Errorf("a repeat cost %+v, want a read", cost)
	}
	l.wantError(add(2), api.CodeIdempotentMismatch, "")
	l.clock.Advance(10 * time.Minute)
	if l.must(add(1)); !l.items("")[0].Equal(attrs("pk", "a", "n", 2)) {
		t.Errorf("the item is %v", l.items("")[0])
	}
}
