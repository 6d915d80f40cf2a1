package rehearsal

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"ddblab/internal/app/review"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/prices"
)

type play struct {
	name, want string
	program    func(rig)
}

func playAll(t *testing.T, plays []play) {
	for _, p := range plays {
		t.Run(p.name, func(t *testing.T) {
			r := newRig(t, Faults()...)
			p.program(r)
			r.expect(0, slices.DeleteFunc([]string{p.want}, func(s string) bool { return s == "" })...)
		})
	}
}

func (r rig) same(got, want any) {
	r.Helper()
	if got != want {
		r.Errorf("got %v, want %v", got, want)
	}
}

func TestPages(t *testing.T) {
	limited := func(limit int) *api.QueryInput {
		in := equals("pk", "c")
		in.Limit = &limit
		return in
	}
	playAll(t, []play{
		{"one page of many", "warning unread-pages", func(r rig) { r.fill(26); r.same(r.page(equals("pk", "c")).Count, 1) }},
		{"a page of 25 is whole", "", func(r rig) { r.fill(25); r.same(len(r.page(equals("pk", "c")).LastEvaluatedKey), 0) }},
		{"every page", "", func(r rig) { r.fill(60); r.same(r.first(999, equals("pk", "c")), 60) }},
		{"the first few", "", func(r rig) { r.fill(60); r.first(2, equals("pk", "c")) }},
		{"its own limit", "", func(r rig) { r.fill(60); r.same(r.page(limited(50)).Count, 50) }},
		{"a limit too large to trust", "warning unread-pages", func(r rig) { r.fill(60); r.page(limited(1000)) }},
		{"a test pages where the code does not", "warning unread-pages", func(r rig) {
			r.fill(60)
			r.page(equals("pk", "c"))
			r.first(999, equals("pk", "c"))
		}},
		{"mostly goes on", "note unread-pages", func(r rig) {
			r.fill(60)
			for _, wanted := range []int{1, 2, 3} {
				r.first(wanted, equals("pk", "c"))
			}
		}},
		{"a limit before a filter", "note unread-pages", func(r rig) {
			r.fill(9)
			r.call("Scan", `{"TableName":"orders","Limit":5,"FilterExpression":"attribute_exists(gone)"}`)
		}},
		{"a statement", "warning unread-pages", func(r rig) {
			r.fill(60)
			r.call("ExecuteStatement", `{"Statement":"SELECT * FROM orders"}`)
		}},
		{"a statement to its end", "", func(r rig) {
			r.fill(60)
			got := 0
			for token := ""; got == 0 || token != ""; {
				out := r.must(&api.ExecuteStatementInput{Statement: "SELECT * FROM orders", NextToken: token}).(*api.ExecuteStatementOutput)
				got, token = got+len(out.Items), out.NextToken
			}
			r.same(got, 60)
		}},
	})
}

func TestBatches(t *testing.T) {
	read := func(r rig, keys ...item.Item) []item.Item {
		out := r.must(&api.BatchGetItemInput{RequestItems: map[string]api.KeysAndAttributes{"orders": {Keys: keys}}})
		return out.(*api.BatchGetItemOutput).UnprocessedKeys["orders"].Keys
	}
	playAll(t, []play{
		{"dropped", "warning unprocessed-dropped", func(r rig) { r.batch(puts("c", 2)) }},
		{"one more try is enough", "", func(r rig) { r.same(len(r.batch(r.batch(puts("c", 25)))), 0) }},
		{"among other entries", "", func(r rig) { r.batch(append(r.batch(puts("c", 20)), puts("d", 9)...)) }},
		{"one by one, much later", "", func(r rig) {
			left := slices.Concat(r.batch(puts("c", 25)), r.batch(puts("d", 25)))
			r.clock.Advance(time.Hour)
			for _, write := range left {
				r.put(write.PutRequest.Item.With("late", item.Boolean(true)))
			}
		}},
		{"cleaning up is no second try", "warning unprocessed-dropped", func(r rig) {
			for _, write := range r.batch(puts("c", 25)) {
				r.must(&api.DeleteItemInput{TableName: "orders", Key: write.PutRequest.Item})
			}
		}},
		{"nor is the next test's table", "warning unprocessed-dropped", func(r rig) {
			r.batch(puts("c", 25))
			r.call("DeleteTable", `{"TableName":"orders"}`)
			r.call("CreateTable", ordersTable)
			r.batch(puts("c", 25))
		}},
		{"deletes of what is not there", "", func(r rig) {
			r.batch(r.batch([]api.WriteRequest{
				{DeleteRequest: &api.DeleteRequest{Key: key("c", 1)}}, {DeleteRequest: &api.DeleteRequest{Key: key("c", 2)}},
			}))
		}},
		{"keys dropped", "warning unprocessed-dropped", func(r rig) { read(r, key("c", 1), key("c", 2)) }},
		{"keys asked again", "", func(r rig) { read(r, read(r, key("c", 1), key("c", 2))...) }},
		{"a bad batch is refused whole", "", func(r rig) {
			for range 9 {
				bad := append(puts("c", 1), api.WriteRequest{PutRequest: &api.PutRequest{Item: key("", 1)}})
				r.same(r.send(&api.BatchWriteItemInput{RequestItems: map[string][]api.WriteRequest{"orders": bad}}).Err != nil, true)
			}
			r.same(len(r.get(0, true)), 0)
		}},
	})
}

func TestStaleReads(t *testing.T) {
	playAll(t, []play{
		{"the old value", "warning stale-read", func(r rig) {
			r.fill(1)
			r.put(order("c", 0, "new"))
			r.same(r.get(0, false).Equal(order("c", 0, "kind0")), true)
			r.same(r.get(0, true).Equal(order("c", 0, "new")), true)
		}},
		{"a local index", "warning stale-read", func(r rig) {
			r.put(order("c", 0, "new"))
			in := equals("pk", "c")
			in.IndexName = "local"
			r.same(r.page(in).Count, 0)
		}},
		{"a global index", "warning stale-read", func(r rig) { r.put(order("c", 0, "OPEN")); r.same(r.open(), 0) }},
		{"another item", "", func(r rig) { r.fill(1); r.put(key("c", 5)); r.same(len(r.get(0, false)), 3) }},
		{"after the lag", "", func(r rig) { r.fill(1); r.same(len(r.get(0, false)), 3) }},
		{"after a release", "", func(r rig) { r.put(key("c", 0)); r.stage.engine.Settle(); r.same(len(r.get(0, false)), 2) }},
		{"during a hold", "", func(r rig) { r.stage.engine.HoldIndexes(true); r.put(order("c", 0, "OPEN")); r.same(r.open(), 0) }},
		{"polling", "note stale-read", func(r rig) {
			for r.put(order("c", 0, "OPEN")); r.open() == 0; {
				r.clock.Advance(300 * time.Millisecond)
			}
		}},
		{"polling beside other writers", "note stale-read", func(r rig) {
			for n := range 3 {
				r.put(order("c", n, "OPEN"))
				r.open()
			}
			for r.open() < 3 {
				r.clock.Advance(300 * time.Millisecond)
			}
		}},
		{"a strong read after a miss", "note stale-read", func(r rig) { r.put(key("c", 0)); r.get(0, false); r.get(0, true) }},
		{"read, change, write, and a last look", "warning stale-read", func(r rig) {
			for n := range 4 {
				r.get(0, false)
				r.put(order("c", 0, fmt.Sprint(n)))
			}
			r.clock.Advance(time.Second)
			r.get(0, false)
		}},
		{"write, scan, and a last look", "warning stale-read", func(r rig) {
			for n := range 3 {
				r.put(key("c", n))
				r.call("Scan", `{"TableName":"orders"}`)
			}
			r.clock.Advance(time.Second)
			r.call("Scan", `{"TableName":"orders"}`)
		}},
		{"the same read much later", "warning stale-read", func(r rig) {
			r.put(key("c", 0))
			r.get(0, false)
			r.clock.Advance(time.Minute)
			r.get(0, false)
		}},
	})
}

func TestWastefulReads(t *testing.T) {
	scan := func(r rig, below int) {
		r.fill(22)
		r.call("Scan", `{"TableName":"orders","FilterExpression":"sk < :n","ExpressionAttributeValues":{":n":{"N":"%d"}}}`, below)
	}
	playAll(t, []play{
		{"eleven for one", "warning wasteful-read", func(r rig) { scan(r, 2) }},
		{"nothing found", "warning wasteful-read", func(r rig) { scan(r, 0) }},
		{"seven for one", "", func(r rig) { scan(r, 3) }},
	})
}

func TestHotKeys(t *testing.T) {
	for _, c := range []struct {
		kinds, writes int
		peak          float64
		want          []string
	}{
		{1, 50, 2000, []string{"warning hot-key"}}, {1, 3 * sampleSize, 1100, []string{"warning hot-key"}},
		{1, 50, 900, nil}, {10, 3 * sampleSize, 8000, nil}, {50, 50, 1e6, nil}, {1, 5, 1e6, nil},
	} {
		r := newRig(t)
		for n := range c.writes {
			r.put(order(fmt.Sprint("c", n), n, fmt.Sprint("OPEN", n%c.kinds)))
		}
		r.call("DeleteTable", `{"TableName":"orders"}`)
		r.expect(c.peak, c.want...)
		r.same(r.report(0).Reaches(review.Warning), false)
	}
}

func TestRightProgramsSideBySideGetNoFinding(t *testing.T) {
	r := newRig(t, Faults()...)
	r.fill(60)
	var programs sync.WaitGroup
	for n := range 16 {
		programs.Go(func() {
			for round := range 20 {
				for left := puts(fmt.Sprint("p", n%4, round), 25); len(left) > 0; {
					left = r.batch(left)
				}
				r.same(r.first(999, equals("pk", "c")), 60)
			}
		})
	}
	programs.Wait()
	r.expect(0)
	if !slices.ContainsFunc(r.report(0).Requests, func(s *Shape) bool { return s.Errors[api.CodeThrottling] > 0 }) {
		t.Error("nothing was throttled")
	}
}

func TestAnInterruptedProgramOwesNothing(t *testing.T) {
	r := newRig(t, Faults()...)
	r.batch(puts("c", 9))
	r.same(len(r.stage.Report(0, true, prices.Builtin()).Findings), 0)
}

func TestPlainHasNoFaults(t *testing.T) {
	r := newRig(t)
	r.same(len(r.batch(puts("c", 25))), 0)
	r.put(order("c", 25, "OPEN"))
	r.same(r.open(), 1)
	r.same(r.page(equals("pk", "c")).Count, 26)
	r.expect(0)
}

func TestShapesLeaveOutValuesAndPlaceholders(t *testing.T) {
	r := newRig(t)
	r.fill(2)
	for n := range 3 {
		r.call("Query", `{"TableName":"orders","KeyConditionExpression":"#n%d = :v%[1]d","ExpressionAttributeNames":{"#n%[1]d":"pk"},`+
			`"ExpressionAttributeValues":{":v%[1]d":{"S":"c"}}}`, n)
		r.call("ExecuteStatement", `{"Statement":"SELECT * FROM orders WHERE pk IN ['a', 'b%d'%s]"}`, n, strings.Repeat(", 'c'", n/2))
	}
	r.call("Query", `{"TableName":"orders","KeyConditions":{"pk":{"ComparisonOperator":"EQ","AttributeValueList":[{"S":"c"}]}}}`)
	var got []string
	for _, s := range r.report(0).Requests {
		got = append(got, fmt.Sprint(s.Name(), "|", s.Condition, "|", s.Calls, s.Read, s.RCU, s.WCU))
	}
	r.same(strings.Join(got, "\n"), `PutItem orders||2 0 0 6
ExecuteStatement orders|SELECT * FROM orders WHERE pk IN [?, …]|3 2 3.5 0
Query orders|pk = ?|3 6 1.5 0
Query orders|pk=?|1 2 0.5 0
CreateTable||1 0 0 0`)
}

func TestEverythingKeptIsBounded(t *testing.T) {
	r := newRig(t, Faults()...)
	for n := range mostOpen + mostShapes {
		r.call("Scan", `{"TableName":"orders","Limit":1,"FilterExpression":"attribute_exists(a%d)"}`, n)
		r.batch(puts(fmt.Sprint("c", n), 2))
	}
	r.same(len(r.stage.batches.owed.open), mostOpen)
	r.same(len(r.stage.heat.writes.kept), sampleSize)
	r.same(len(r.stage.shapes.bySpelling) <= mostSpellings, true)
	report := r.report(0)
	r.same(len(report.Requests), mostShapes+1)
	r.same(len(report.Findings) <= 3*mostFindings, true)
	r.same(report.Findings[0].Rule, "unprocessed-dropped")
}
