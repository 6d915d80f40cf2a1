package review

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/prices"
	"ddblab/internal/test/must"
)

// events is a table (pk, sk) with a GSI (state, at) that projects `title`.
func events(n int, fields func(i int) map[string]any) saved {
	s := saved{`{"TableName": "Events", "BillingMode": "PAY_PER_REQUEST",
		"AttributeDefinitions": [{"AttributeName": "pk", "AttributeType": "S"}, {"AttributeName": "sk", "AttributeType": "S"},
			{"AttributeName": "state", "AttributeType": "S"}, {"AttributeName": "at", "AttributeType": "S"}],
		"KeySchema": [{"AttributeName": "pk", "KeyType": "HASH"}, {"AttributeName": "sk", "KeyType": "RANGE"}],
		"GlobalSecondaryIndexes": [{"IndexName": "byState", "Projection": {"ProjectionType": "INCLUDE", "NonKeyAttributes": ["title"]},
			"KeySchema": [{"AttributeName": "state", "KeyType": "HASH"}, {"AttributeName": "at", "KeyType": "RANGE"}]}]}`,
		map[string][]item.Item{}}
	for i := range n {
		s.items["Events"] = append(s.items["Events"], must.Value(item.ItemFromUntyped(fields(i))))
	}
	return s
}

// event is 2 WCU in the table and 1 in the index. Three in four are DONE.
func event(i int) map[string]any {
	return map[string]any{
		"pk": fmt.Sprintf("%03d", i), "sk": "EVENT", "state": []string{"DONE", "DONE", "DONE", "OPEN"}[i%4],
		"at":    fmt.Sprintf("2027-01-01T00:%02d:%02dZ", i/60%60, i%60),
		"title": fmt.Sprint("t", 1000-i), "body": strings.Repeat("x", 1100) + fmt.Sprint(i),
	}
}

func TestMeasures(t *testing.T) {
	table := events(200, event).review(t, "").Tables[0]
	index := table.Indexes[0]
	if table.Hottest != nil || table.Keys != 200 || table.InsertWCU != 2 || table.WriteAmplification != 1.5 {
		t.Errorf("table: %+v", table)
	}
	hot := index.Hottest
	if index.Keys != 2 || index.Skew != 1.5 || index.StoredBytes != index.Bytes+200*100 ||
		hot.Key != "DONE" || hot.KeyWrites != 1000 || hot.TableWrites != 1333 || hot.Split != UnlikelySplit {
		t.Errorf("index: %+v, %+v", index, hot)
	}
}

func TestCardinalityIsJudgedWithCare(t *testing.T) {
	with := func(change func(i int, fields map[string]any)) saved {
		return events(400, func(i int) map[string]any { fields := event(i); change(i, fields); return fields })
	}
	small := events(99, event).review(t, "")
	if expect(t, small); len(small.Limits) != 1 || !strings.Contains(small.Limits[0], "too few") {
		t.Errorf("limits: %q", small.Limits)
	}
	sparse := with(func(i int, fields map[string]any) {
		if fields["state"] = "OPEN"; i%2 == 0 {
			delete(fields, "state")
		}
	})
	expect(t, sparse.review(t, ""))
	expect(t, with(func(i int, fields map[string]any) { fields["state"] = fmt.Sprint("ALL#", i%8) }).review(t, ""))
	unordered := with(func(i int, fields map[string]any) { fields["at"] = fmt.Sprintf("id-%x", i*7919) })
	expect(t, unordered.review(t, ""), "note low-cardinality-key Events/byState")
}

func TestSortKeys(t *testing.T) {
	for _, c := range []struct{ values, want string }{
		{"P#9,P#10", "warning unpadded-number"},
		{"v2,v10", "warning unpadded-number"},
		{"P#009,P#010,P#100", ""},
		{"A#9,B#10", ""},
		{"o-9,o-10", ""},
		{"2027-01-01T00:00:00Z#9,2027-01-01T00:00:00Z#10", ""},
		{"2027-01-01T09:00:00Z,2027-01-01T10:00:00+02:00", "warning time-format"},
		{"2027-01-01T09:00:00Z,2027-01-01 10:00:00", "warning time-format"},
		{"1798794000,1798794000123", "warning time-format"},
		{"1798794000,1798794000123,5551234567890", ""},
		{"01/02/2027,12/31/2026", "warning time-format"},
		{"2027-01-01T09:00:00Z,2027-01-01T09:00:00.5Z", "note time-format"},
		{"2027-01-01,2027-01-01T09:00:00Z", ""},
		{"SEEN#2027-01-01T09:00:00Z,DUE#1798794000", ""},
	} {
		t.Run(c.values, func(t *testing.T) {
			values := strings.Split(c.values, ",")
			report := events(len(values), func(i int) map[string]any {
				return map[string]any{"pk": fmt.Sprint(i), "sk": "EVENT", "state": "OPEN", "at": values[i]}
			}).review(t, "")
			if c.want == "" {
				expect(t, report)
			} else {
				expect(t, report, c.want+" Events/byState")
			}
		})
	}
}

func TestARepeatedTimeRaisesTheTieBreakerToAWarning(t *testing.T) {
	design := events(2, func(int) map[string]any { return map[string]any{"pk": "a", "sk": "2027-01-01T09:00:00Z"} })
	expect(t, design.review(t, ""), "warning no-tie-breaker Events")
}

func one(fields string) string {
	return "version: 1\npatterns:\n  - name: it\n    rate: 1\n    " + strings.ReplaceAll(fields, "; ", "\n    ") + "\n"
}

func TestPatternsCostWhatTheEngineCharges(t *testing.T) {
	design := events(200, event)
	for _, c := range []struct {
		fields, via string
		rcu, wcu    float64
	}{
		{"action: put", "PutItem", 0, 3},
		{"action: delete", "DeleteItem", 0, 3},
		{"action: update; set: [body]", "UpdateItem", 0, 2},
		{"action: update; set: [title]", "UpdateItem", 0, 3},
		{`action: update; where: state = "OPEN"; set: [state]`, "UpdateItem", 0, 4},
		{"action: update; remove: [state]", "UpdateItem", 0, 3},
		{"key: pk = 007 AND sk = :sk; freshness: strong", "GetItem", 1, 0},
		{"key: state = 'DONE' and at > ?; pageSize: 10; order: at desc", "Query", 0.5, 0},
		{"key: state = ?; pageSize: 10; shards: 4; order: pk ascending", "Query", 2, 0},
		{"action: scan; index: byState", "Scan", 1.5, 0},
	} {
		t.Run(c.fields, func(t *testing.T) {
			report := design.review(t, one(c.fields))
			row := report.Scorecard.Rows[0]
			if row.Calls == 0 || row.Paths[0].Op != c.via || row.RCU != c.rcu || row.WCU != c.wcu {
				t.Fatalf("%+v", row)
			}
			want := prices.SecondsPerMonth * (c.rcu*prices.Builtin().MillionReads + c.wcu*prices.Builtin().MillionWrites) / 1e6
			if math.Abs(report.Bill.Dollars-want) > 0.001 {
				t.Errorf("the bill is %v, want %v", report.Bill.Dollars, want)
			}
		})
	}
}

func TestAnUnservedPatternSaysWhy(t *testing.T) {
	design := events(20, event)
	for fields, why := range map[string]string{
		"key: State = ?":                                  "did you mean state?",
		"key: begins_with(pk, '0')":                       "No key fits",
		"key: pk = ?; index: byState":                     "No key fits",
		"key: state = ?; freshness: strong":               "only eventual",
		"key: state = ?; returns: [title, body]":          "needs body,",
		"key: state = ?; filter: body = 'x'":              "needs body,",
		"key: state = ?; order: title ascending":          "came before",
		"key: state = ?; order: body ascending":           "do not show",
		"key: state = ? AND at = ?; order: desc":          "no sort key left",
		"key: state = ?; filter: at > '2027-01'":          "would refuse",
		"key: state = ? AND at BETWEEN 2 AND 1":           "would refuse",
		"action: scan; index: byState; freshness: strong": "only eventual",
	} {
		report := design.review(t, one(fields))
		if f := report.Findings[0]; f.Rule != "unserved-pattern" || !strings.Contains(f.Evidence, why) {
			t.Errorf("%s: %+v", fields, f)
		}
	}
}

func TestPatternsRunOnASchemaAloneAndClaimNoHeat(t *testing.T) {
	patterns := one("key: state = ? AND at BETWEEN ? AND ?; peakRate: 70000")
	patterns += "  - {name: add, action: put, rate: 5000}\n"
	patterns += "  - {name: move, action: update, set: [state, new], rate: 1}\n"
	for _, items := range []int{0, 3} {
		report := events(items, event).review(t, patterns)
		expect(t, report)
		for _, row := range report.Scorecard.Rows {
			if row.Calls == 0 || !row.Thin || row.Hottest != nil {
				t.Errorf("with %d items: %+v", items, row)
			}
		}
	}
	expect(t, events(3, event).review(t, one("key: state = 'DONE'; peakRate: 70000")), "warning hot-key Events/byState")
}

func TestMistakesInPatternsHaveALine(t *testing.T) {
	design := events(0, event).open(t)
	for content, want := range map[string]string{
		"":                                  ":1: a patterns file starts with",
		"patterns: []":                      ":1: add the line `version: 1`",
		"version: 2\nnew: 1":                ":1: this is format version 2",
		"version: 1\npatterns: []":          ":2: list from 1",
		one("key: pk = ?; limit: 3"):        `:6: unknown field "limit"`,
		one("key: pk = ?; freshness:"):      ":6: `freshness` has no value",
		one("key: pk = 'a'; shards: 4"):     ":6: shards are different keys",
		one("title: x"):                     ":3: add a `key`",
		one("key: pk = ? OR sk = ?"):        ":5: Invalid operator used in KeyConditionExpression: OR",
		one("key: pk = “a”"):                ":5: “ is out of place",
		one("key: pk = 'a"):                 ":5: a quote is not closed",
		one("key: pk = ? AND sk > 2027-01"): ":5: 2027-01 is not a number",
		one("key: pk = ?; filter: a = ?"):   ":6: ? works only in `key`",
		one("key: pk = ?; order: newest"):   ":6: order is",
		one("key: pk = ?; pageSize: 2.5"):   ":6: give a whole number",
		one("key: pk = ?; peakRate: .inf"):  `:6: ".inf" is not a plain number`,
		one("key: pk = ?; peakRate: [5]"):   `:6: "[" is not a plain number`,
		one("key: pk = ?; peakRate: 0.5"):   ":6: peakRate is the busiest second",
		one("key: pk = ?; freshness: 1s"):   `:6: "1s" is not one of`,
		one("action: put; pageSize: 3"):     ":6: `pageSize` does not go with",
		one("action: update; set: [sk]"):    ":6: sk is part of the primary key",
		one("key: pk = ?; index: bystate"):  ":6: Events has no index bystate; did you mean byState?",
		one("key: pk = ?; table: Orders"):   ":6: there is no table Orders",
	} {
		patterns, err := ReadPatterns("p.yaml", strings.NewReader(content))
		if err == nil {
			_, err = Run(t.Context(), design, patterns, prices.Builtin())
		}
		if err == nil || !strings.HasPrefix(err.Error(), "p.yaml"+want) {
			t.Errorf("%q: got %v, want %s", content, err, want)
		}
	}
}

func TestMarkdownKeepsUsersTextAsText(t *testing.T) {
	page := events(200, func(i int) map[string]any {
		fields := event(i)
		fields["state"] = "<b>*\x1b[2J"
		return fields
	}).review(t, one("key: state = ?; pageSize: 5")).Markdown()
	_, checklist, _ := strings.Cut(page, "## Go-live checklist")
	if strings.Contains(page, "\x1b") || !strings.Contains(checklist, `\<b>\*`) || !strings.Contains(checklist, "### Events/byState") {
		t.Error(page)
	}
}

func BenchmarkReview(b *testing.B) {
	design := events(20_000, event).open(b)
	patterns := must.Value(ReadPatterns("p.yaml", strings.NewReader(one("key: state = ?; pageSize: 20"))))
	for b.Loop() {
		must.Value(Run(b.Context(), design, patterns, prices.Builtin()))
	}
}
