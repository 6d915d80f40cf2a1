package review

import (
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"
	"time"

	"ddblab/checks/scorecard"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/test/must"
)

// rooms has 100,000 rooms, a tenth of them open, and 50 million messages, a fifth of them in one room.
const rooms = `items:
  - count: 100000
    size: 300 bytes
    attributes: {pk: "ROOM#{room}", sk: "META", room: {values: 100000}, state: {values: {OPEN: 10%}}, at: time}
  - count: 50,000,000
    size: 2 KB
    attributes:
      pk: "ROOM#{room}"
      sk: "MSG#{sent}#{id}"
      room: {values: 100000, skew: 20%}
      sent: time
      id: id
      stars: {from: 1, to: 100}
`

func TestDescribedItemsGiveCostsHeatAndABill(t *testing.T) {
	design := events(0, event).open(t)
	file := listed(
		`name: page, key: 'pk = "ROOM#000002" AND begins_with(sk, "MSG#")', pageSize: 100, rate: 1`,
		`name: room, key: 'pk = "ROOM#000002" AND sk > "MSG"', rate: 1`,
		`name: starred, key: 'pk = ? AND sk > "MSG"', filter: stars > 95, pageSize: 10, rate: 1`,
		`name: open, key: state = "OPEN", pageSize: 20, rate: 1`,
		`name: export, action: scan, rate: 0`,
		`name: send, rate: 1, peakRate: 2000, transaction: [{action: put, where: 'sk = "MSG#*"'},
        {action: update, where: state = "OPEN", set: {at: now}}]`,
	) + rooms
	report := must.Value(reviewed(t, design, file))
	// A room has 400 messages, and 200 are read to find 10 with over 95 stars. A send is 2×2, and 2×1 + 2 for the index.
	for i, units := range []float64{25, 100, 50, 0.5, 12.5e6, 8} {
		if row := report.Scorecard.Rows[i]; math.Abs((row.RCU+row.WCU)/units-1) > 0.3 || (i == 0 || i == 5) && row.RCU+row.WCU != units {
			t.Errorf("%s costs %v, want %v", row.Name, row.RCU+row.WCU, units)
		}
	}
	if gb, want := report.Scorecard.Usage[0].GB, (50e6*2148+1e5*400)/(1<<30); math.Abs(gb/want-1) > 0.001 {
		t.Errorf("the table has %v GB, want %v", gb, want)
	}
	room, open := report.Scorecard.Contracts[0].Unsplittable, report.Scorecard.Contracts[1].Unsplittable
	if room.Key != "ROOM#000001" || math.Abs(room.Load-1600) > 400 || open.Key != "OPEN" || open.Load != 4000 {
		t.Errorf("the heat is %v and %v", room, open)
	}
	if again := must.Value(reviewed(t, design, file)); !reflect.DeepEqual(again.Scorecard.Contracts, report.Scorecard.Contracts) {
		t.Error("a second review of the same design differs")
	}
}

func TestAFewDescribedItemsShareAllTheCalls(t *testing.T) {
	const counters = "items: [{count: 4, attributes: {pk: {values: 4}, sk: 'N', n: 0}}]\n"
	expect(t, events(0, event).review(t, listed("name: add, action: update, set: [n], rate: 4000")+counters))
	expect(t, events(0, event).review(t, listed("name: add, action: update, set: [n], rate: 4004")+counters), "warning hot-key Events")
}

func TestDescribedItemsMayUseEveryKey(t *testing.T) {
	for count, want := range map[int]int{300: 300, 30_000: 9999} {
		stock := fmt.Sprintf("items: [{count: %d, attributes: {pk: {values: 3}, sk: {values: %d}}}]\n", count, count/3)
		if got := events(0, event).review(t, one("action: put")+stock).Tables[0].Items; got != want {
			t.Errorf("%d items gave a sample of %d, want %d", count, got, want)
		}
	}
}

func TestNewValuesAndTransactionsCostWhatDynamoDBCharges(t *testing.T) {
	design := events(200, event).open(t)
	for fields, units := range map[string]float64{
		"action: update; set: {state: DONE}":                                      2 + 2,
		"action: update; where: state = 'DONE'; set: {state: DONE}":               2,
		"action: update; set: {at: NOW()}":                                        2 + 2,
		"action: update; set: {title: other}":                                     2 + 1,
		"action: update; set: {title: '{body}{body}'}":                            4 + 3,
		"action: put; set: {body: short}":                                         1 + 1,
		"transaction: [{action: put}]":                                            2*2 + 1,
		"transaction: [{action: delete, times: 3}, {action: check}]":              3*(2*2+1) + 2*2,
		"transaction: [{action: update, set: {at: now}}]":                         2*2 + 2,
		"transaction: [{key: pk = ? AND sk = ?, times: 2}]":                       2 * 2,
		"transaction: [&a {action: update, set: &b [title]}, *a]":                 2 * (2*2 + 1),
		"transaction: [{action: put, set: &b {at: now}}, {action: put, set: *b}]": 2 * (2*2 + 1),
	} {
		report, err := reviewed(t, design, one(fields))
		if err != nil {
			t.Errorf("%s: %v", fields, err)
		} else if row := report.Scorecard.Rows[0]; row.RCU+row.WCU != units || row.Status != scorecard.Held {
			t.Errorf("%s: %+v, want %v units", fields, row, units)
		}
	}
}

func TestNowGoesToOneEndOfAKey(t *testing.T) {
	design := events(200, event)
	const lowCardinality = "warning low-cardinality-key Events/byState"
	expect(t, design.review(t, listed("name: it, action: update, set: {at: now}, rate: 2000")),
		lowCardinality, "warning hot-key Events/byState")
	expect(t, design.review(t, listed("name: it, action: update, set: [at], rate: 2000")), lowCardinality, "note hot-key Events/byState")
}

func TestNowKeepsTheFormatOfTheOldValue(t *testing.T) {
	for old, want := range map[string]string{
		"DAY#2026-03-04#7": "DAY#2040-01-01#7", "2026-03": "2040-01", "2026-03-04T05:06:07.123+02:00#a": "2040-01-01T00:00:09.123+02:00#a",
		"2026-03-04 05:06": "2040-01-01 00:00", "1798794000": "2208988809", "A#1798794000123": "A#2208988809000",
		"soon": "2040-01-01T00:00:09.000Z",
	} {
		if got := stamp(item.String(old), item.S, callsBegin().Add(9*time.Second)).Text(); got != want {
			t.Errorf("%s became %s, want %s", old, got, want)
		}
	}
}

func TestATransactionOverFourMegabytesIsUnserved(t *testing.T) {
	file := one("transaction: [{action: put, times: 11}]") + "items: [{count: 11, size: 390 KB, attributes: {pk: id, sk: id}}]\n"
	expect(t, events(0, event).review(t, file), "error unserved-pattern it")
}

func TestMistakesInItemsAndTransactionsHaveALine(t *testing.T) {
	design := events(2, event).open(t)
	item := func(attribute string) string {
		return one("action: put") + "items:\n  - count: 500\n    attributes:\n      pk: id\n      " + attribute + "\n"
	}
	for content, want := range map[string]string{
		item("sk: uuid"):                                          ":10: uuid is not id, time",
		item("sk: {pk}"):                                          ":10: `pk` has no value",
		item("sk: 'A#{pkk}'"):                                     ":10: {pkk} is not among these attributes; did you mean pk?",
		item("sk: '{sk}'"):                                        ":10: {sk} is itself a template",
		item("other: id"):                                         ":9: add sk, which is a key",
		item("sk: {value: 3}"):                                    ":10: write {values: 500}",
		item("sk: {values: 0}"):                                   ":10: give a whole number from 1",
		item("sk: {values: 5, skew: 1%}"):                         ":10: skew is the share",
		item("sk: {values: 5, skew: 0.5}"):                        ":10: give a share",
		item("sk: {values: {A: 70%, B: 40%}}"):                    ":10: these shares come to more",
		item("sk: {from: 9, to: 1}"):                              ":10: give a whole number from 9",
		item("sk: {size: 1 MB}"):                                  ":10: give a size",
		item("sk: {size: 2 KB}"):                                  ":9: DynamoDB would refuse such an item",
		item("sk: [[1]]"):                                         ":10: give one value here",
		item("sk: id\n      state: ''"):                           ":9: state is empty",
		item("sk: id\n      a: {size: 150 KB}\n      b: '{a}'"):   ":9: the templates make more than the limit",
		strings.Replace(item("sk: [A, B]"), "pk: id", "pk: 1", 1): ":9: the primary key has too few different values",
		strings.Replace(item("sk: id"), "500", "many", 1):         ":7: give `count`",
		one("action: update; set: title"):                         ":6: write `set: [status]`",
		one("action: update; set: {title: '{nope}'}"):             ":6: no item of Events has the attribute nope",
		one("action: update; set: {n: n + 1}"):                    ":6: a review does no arithmetic",
		one("action: check"):                                      `:5: "check" is not one of`,
		one("action: put; times: 2"):                              ":6: `times` is for",
		one("transaction: []"):                                    ":5: a transaction has from 1 to 100",
		one("action: put; transaction: [{action: put}]"):          ":3: beside `transaction`",
		one("transaction: [{action: put, rate: 1}]"):              ":5: name, title, rate",
		one("transaction: [{key: pk = ?}]"):                       ":5: a transaction cannot query",
		one("transaction: [{action: put}, {key: pk = ?}]"):        ":5: a transaction either reads or writes",
	} {
		if _, err := reviewed(t, design, content); !strings.HasPrefix(fmt.Sprint(err), "p.yaml"+want) {
			t.Errorf("%q: got %v, want %s", content, err, want)
		}
	}
}
