package scorecard_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"ddblab/checks/scorecard"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/requestlog"
	"ddblab/internal/dynamo/prices"
)

type rig struct {
	*engine.Engine
	t *testing.T
}

func newRig(t *testing.T) rig {
	r := rig{engine.New(engine.Config{Plain: true}), t}
	r.call("CreateTable", `{"TableName": "Shop", "BillingMode": "PAY_PER_REQUEST",
		"AttributeDefinitions": [{"AttributeName": "pk", "AttributeType": "S"}, {"AttributeName": "g", "AttributeType": "S"},
			{"AttributeName": "at", "AttributeType": "N"}],
		"KeySchema": [{"AttributeName": "pk", "KeyType": "HASH"}],
		"GlobalSecondaryIndexes": [{"IndexName": "byState", "Projection": {"ProjectionType": "KEYS_ONLY"},
			"KeySchema": [{"AttributeName": "g", "KeyType": "HASH"}, {"AttributeName": "at", "KeyType": "RANGE"}]}]}`)
	return r
}

func (r rig) call(op, input string) (call scorecard.Call) {
	r.t.Helper()
	request, refusal := api.Decode(op, []byte(input))
	r.Observe(func(touch engine.Touch) { call.Touches = append(call.Touches, touch) })
	reply, _ := r.Handle(r.t.Context(), request)
	if refusal != nil || reply.Err != nil {
		r.t.Fatal(refusal, reply.Err)
	}
	call.Requests, call.Rows = []requestlog.Entry{{Request: request, Reply: reply}}, reply.Cost.Returned
	return call
}

// puts samples 200 writes, whose index keys come from place.
func (r rig) puts(name string, peak float64, place func(n int) (g string, at int)) scorecard.Sample {
	sample := scorecard.Sample{Pattern: scorecard.Pattern{Name: name, Rate: 10, PeakRate: peak}}
	for n := range 200 {
		g, at := place(n)
		sample.Calls = append(sample.Calls, r.call("PutItem", fmt.Sprintf(
			`{"TableName": "Shop", "Item": {"pk": {"S": "ORDER#%s-%d"}, "g": {"S": %q}, "at": {"N": "%d"}}}`, name, n, g, at)))
	}
	return sample
}

func TestHeatIsProjectedToThePeak(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for name, want := range map[string]struct {
		place          func(int) (string, int)
		load           float64
		stuck, curable int
	}{
		"one rising key":    {func(n int) (string, int) { return "NEW", n }, 4000, 1, 0},
		"one scattered key": {func(int) (string, int) { return "NEW", random.IntN(1e6) }, 4000, 0, 1},
		"four shards":       {func(n int) (string, int) { return fmt.Sprint("NEW#", n%4), n }, 1000, 1, 0},
		"hot among cool": {func(n int) (string, int) {
			if n%4 == 0 {
				return "NEW#big", n
			}
			return fmt.Sprint("NEW#", n/4%6), n
		}, 850, 1, 0},
		"hot among another kind": {func(n int) (string, int) {
			if n%4 == 0 {
				return "BIG", n
			}
			return fmt.Sprint("SMALL#", n/4%6), n
		}, 1000, 1, 0},
		"eight by chance": {func(n int) (string, int) { return fmt.Sprint("NEW#", random.IntN(8)), n }, 500, 0, 0},
	} {
		r := newRig(t)
		card := scorecard.Build(r, []scorecard.Sample{r.puts("create", 4000, want.place)}, 1)
		stuck, curable := card.LimitHeat(0.7)
		got := card.Rows[0].Hottest
		if math.Abs(got.Load-want.load) > want.load/10 || len(stuck) != want.stuck || len(curable) != want.curable {
			t.Errorf("%s: %v, stuck %v, curable %v; want %+v", name, got, stuck, curable, want)
		}
	}
}

func TestPatternsShareAKeysCeiling(t *testing.T) {
	r := newRig(t)
	rising := func(n int) (string, int) { return "NEW", n }
	card := scorecard.Build(r, []scorecard.Sample{r.puts("a", 300, rising), r.puts("b", 500, rising)}, 1)
	stuck, _ := card.LimitHeat(0.7)
	if len(stuck) != 1 || !strings.Contains(stuck[0].Sentence(), "b and a would ask the key NEW of index byState for about 800 WCU") {
		t.Errorf("got %v", stuck)
	}
}

func TestRowsUsageAndMarkdown(t *testing.T) {
	r := newRig(t)
	writes := r.puts("create", 0, func(n int) (string, int) { return fmt.Sprint("STATE#", n), n })
	list := r.call("Query", `{"TableName": "Shop", "IndexName": "byState", "KeyConditionExpression": "#g = :g AND #at >= :at",
		"ExpressionAttributeNames": {"#g": "g", "#at": "at"}, "ExpressionAttributeValues": {":g": {"S": "STATE#7"}, ":at": {"N": "0"}}}`)
	scan := r.call("Scan", `{"TableName": "Shop", "FilterExpression": "g = :g", "ExpressionAttributeValues": {":g": {"S": "STATE#7"}}}`)
	card := scorecard.Build(r, []scorecard.Sample{
		writes,
		{Pattern: scorecard.Pattern{Name: "list", Title: "a | <b>\x1b", Rate: 2}, Calls: []scorecard.Call{list}},
		{Pattern: scorecard.Pattern{Name: "find", Rate: 1}, Calls: []scorecard.Call{scan}},
		{Pattern: scorecard.Pattern{Name: "later", Rate: 1}},
	}, 1000)
	if row := card.Rows[0]; row.WCU != 2 || row.Hottest != nil {
		t.Errorf("create: %+v", row)
	}
	row := card.Rows[2]
	if row.ReadPerReturned != 200 || row.Condition() != "Scan filter g = ?" || card.Rows[3].Status != scorecard.Missing {
		t.Errorf("find and later: %+v", card.Rows[2:])
	}
	gb := 1000 * float64(card.Contracts[1].Bytes+200*100) / (1 << 30)
	want := prices.Usage{Name: "Shop/byState", Writes: 10 * prices.SecondsPerMonth, Reads: prices.SecondsPerMonth, GB: gb}
	if card.Usage[1] != want {
		t.Errorf("usage is %+v, want %+v", card.Usage[1], want)
	}
	page := card.Markdown("Shop", prices.Builtin())
	for _, want := range []string{
		"| `list` | byState | `Query g = ? AND at >= ?` | 1 | 0.5 | 0 |", `a \| \<b>`, "### Global index Shop/byState",
		"| Partition key | `g`: `STATE#<number>` |", "| Read by | `list` |", "| Written by | `create` |", "200 of the table's 200 items",
	} {
		if !strings.Contains(page, want) || strings.Contains(page, "\x1b") {
			t.Errorf("no %q in\n%s", want, page)
		}
	}
}

func TestGrammars(t *testing.T) {
	var shapes scorecard.Shapes
	for _, key := range []string{
		"STATUS#PAID#3", "STATUS#NEW#11", "STATUS#NEW#1", "2027-04-15T09:00:00Z#o-1", "2027-04-15T09:00:01Z#o-2",
		"CUSTOMER#c-42", "CUSTOMER#c-deadbeef",
	} {
		shapes.Add(item.String(key))
	}
	var got []string
	for _, grammar := range shapes.Grammars() {
		got = append(got, fmt.Sprint(grammar.Shape, " ", grammar.Count))
	}
	if want := "STATUS#{NEW|PAID}#<number> 3, <time>#<id> 2, CUSTOMER#<id> 2"; strings.Join(got, ", ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestGrammarsWithOtherSeparators(t *testing.T) {
	for want, format := range map[string]string{
		"$order_1#seq_<number>#at_<time>": "$order_1#seq_%d#at_2027-04-15t09:00:00.000z",
		"$shop#name_<text>":               "$shop#name_%c",
		"stop:<number>|<date>":            "stop:%d|2027/04/15",
		"v<number>":                       "v%d",
	} {
		var shapes scorecard.Shapes
		for n := 'a'; n <= 'z'; n++ {
			shapes.Add(item.String(fmt.Sprintf(format, n)))
		}
		if got := shapes.Grammars(); len(got) != 1 || got[0].Shape != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}
