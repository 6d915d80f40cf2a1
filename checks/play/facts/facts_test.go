package facts

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"ddblab/checks/play/history"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/requestlog"
	"ddblab/internal/dynamo/prices"
	"ddblab/internal/test/must"
	"ddblab/labs"
)

func TestMisstatement(t *testing.T) {
	for _, c := range []struct {
		stated, right any
		want          string
	}{
		{3.13, 3.125, ""},
		{"$1,20", 1.2, ""},
		{"SQS", "sqs", ""},
		{"ｓｑｓ.", "sqs", ""},
		{"b, a", []any{"a", "b"}, ""},
		{"2 wcu", 2, ""},
		{"Yes", true, ""},
		{"no", true, "not right"},
		{3.3, 3.125, "not right"},
		{[]any{"a"}, []any{"a", "b"}, "not right"},
		{"plenty", 5, "not a clear number"},
		{nil, "sqs", "no value"},
	} {
		if got := misstatement(c.stated, c.right, "WCU"); !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%v for %v: got %q, want %q", c.stated, c.right, got, c.want)
		}
	}
}

func TestAFormIsBlankUntilEveryEmptyFieldIsFilled(t *testing.T) {
	starter := labs.Files{"form.yaml": "given: 1\na:\nb:\n"}
	for form, want := range map[string]bool{"a: 1\nb:\n": true, "a: 1\n": true, "a: 1\nb: 2\n": false, "a: [": false} {
		if got := (Source{Answer: labs.Files{"form.yaml": form}}).LeavesBlank(starter); got != want {
			t.Errorf("%q: got %v", form, got)
		}
	}
}

func TestMonthScalesWhatWasMeasured(t *testing.T) {
	h := &history.History{Tables: engine.New(engine.Config{Plain: true})}
	create, _ := api.Decode("CreateTable", []byte(`{"TableName": "Orders", "BillingMode": "PAY_PER_REQUEST",
		"AttributeDefinitions": [{"AttributeName": "id", "AttributeType": "S"}],
		"KeySchema": [{"AttributeName": "id", "KeyType": "HASH"}]}`))
	must.Value(h.Tables.Handle(t.Context(), create))
	must.Succeed(t, h.Tables.Load("Orders", []item.Item{must.Value(item.ItemFromUntyped(object{"id": "o-1"}))}))
	for _, units := range []float64{1, 3} {
		call, reply := &history.Call{Function: "save"}, api.Reply{Cost: api.Cost{Charges: []api.Charge{{Table: "Orders", WCU: units}}}}
		h.Calls, h.Requests = append(h.Calls, call), append(h.Requests, history.Request{Call: call, Entry: requestlog.Entry{Reply: reply}})
	}
	got := must.Value(usagesOf(must.Value(month(h, []any{object{"save": 1000}, 1 << 30}))))
	if want := []prices.Usage{{Name: "Orders", Writes: 2000, GB: 105}}; !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if _, err := month(h, []any{object{"nobody": 1}, 1}); err == nil {
		t.Error("a caller that never ran was given a price")
	}
}

// Packs are written against these names.
func TestTheFieldsThatJQSeesKeepTheirNames(t *testing.T) {
	for want, fields := range map[string]object{
		"Bytes Indexes Items Name PartitionKey SortKey":                                                     table(engine.TableInfo{}),
		"Backfilling Bytes Items Local Name NonKey PartitionKey Progress Projection SortKey Status Waiting": index(engine.IndexInfo{}),
		"Index Key RCU Splittable Table Throttled WCU WantedRCU WantedWCU":                                  heat(engine.KeyHeat{}),
		"Index Name Points Table":    series(engine.Series{}),
		"heat ms requests throttled": frame(history.Frame{}),
	} {
		if got := strings.Join(slices.Sorted(maps.Keys(fields)), " "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
