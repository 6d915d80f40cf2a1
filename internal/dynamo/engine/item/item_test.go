package item_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"ddblab/internal/dynamo/engine/item"
)

func mustValue(t testing.TB, text string) (v item.Value) {
	t.Helper()
	if err := v.UnmarshalJSON([]byte(text)); err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return v
}

func TestValueSize(t *testing.T) {
	const (
		guide    = `Developer Guide, "DynamoDB item sizes and formats"`
		measured = "sizes that the Dynoxide project measured against the service"
	)
	for _, c := range []struct {
		json   string
		size   int
		source string
	}{
		{`{"S":""}`, 0, guide},
		{`{"S":"café €"}`, 9, guide},
		{`{"B":"AAEC"}`, 3, guide},
		{`{"BOOL":false}`, 1, guide},
		{`{"NULL":true}`, 1, guide},
		{`{"L":[]}`, 3, guide},
		{`{"M":{}}`, 3, guide},
		{`{"L":[{"S":"ab"},{"L":[]}]}`, 3 + (2 + 1) + (3 + 1), guide},
		{`{"M":{"key":{"S":"ab"}}}`, 3 + 3 + 2 + 1, guide},
		{`{"SS":["a","bcd"]}`, 4, guide},
		{`{"NS":["12","123"]}`, 5, guide},
		{`{"N":"` + strings.Repeat("9", 38) + `"}`, 20, guide},
		{`{"N":"0"}`, 1, measured},
		{`{"N":"12"}`, 2, measured},
		{`{"N":"100"}`, 2, measured},
		{`{"N":"123"}`, 3, measured},
		{`{"N":"1.5"}`, 3, measured},
		{`{"N":"3.14159"}`, 5, measured},
		{`{"N":"0.0000001"}`, 2, measured},
		{`{"N":"-42"}`, 3, measured},
	} {
		if got := mustValue(t, c.json).Size(); got != c.size {
			t.Errorf("%s is %d bytes, want %d (%s)", c.json, got, c.size, c.source)
		}
	}
}

// The example of "Constraints in Amazon DynamoDB", under "Item size".
func TestItemSizeCountsNames(t *testing.T) {
	it := item.New(item.Attr{Name: "shirt-color", Value: item.String("R")}, item.Attr{Name: "shirt-size", Value: item.String("M")})
	if it.Size() != 23 {
		t.Errorf("size = %d, want 23", it.Size())
	}
}

func TestJSONIsCanonical(t *testing.T) {
	for in, want := range map[string]string{
		` { "b" : { "N" : "01.50" } , "a" : { "S" : "x" } } `: `{"a":{"S":"x"},"b":{"N":"1.5"}}`,
		`{"a":{"S":"1"},"a":{"S":"2"}}`:                       `{"a":{"S":"2"}}`,
		`{"q\"":{"S":"\u00e9\\\n\""}}`:                        `{"q\"":{"S":"é\\\n\""}}`,
		`{"a":{"NS":["10","9"]},"b":{"BS":["AQ==","AA=="]}}`:  `{"a":{"NS":["9","10"]},"b":{"BS":["AA==","AQ=="]}}`,
		`{"a":{"N":null,"X":[1,{"S":2}],"BOOL":false,"Y":1}}`: `{"a":{"BOOL":false}}`,
		`{"a":{"L":[{"NULL":true},{"M":{}},{"B":""}]}}`:       `{"a":{"L":[{"NULL":true},{"M":{}},{"B":""}]}}`,
		`{}`:   `{}`,
		`null`: `null`,
	} {
		it, err := item.ParseJSON([]byte(in))
		if got := string(it.AppendJSON(nil)); err != nil || got != want {
			t.Errorf("%s\n got %s, %v\nwant %s", in, got, err, want)
		}
	}
}

func nested(levels int) string {
	return strings.Repeat(`{"L":[`, levels-1) + `{"S":"x"}` + strings.Repeat(`]}`, levels-1)
}

func TestBadValues(t *testing.T) {
	const invalid, malformed = "ValidationException", "SerializationException"
	for _, c := range []struct{ json, code, message string }{
		{`{}`, invalid, "Supplied AttributeValue is empty"},
		{`null`, invalid, "Supplied AttributeValue is empty"},
		{`{"s":"lower case"}`, invalid, "Supplied AttributeValue is empty"},
		{`{"S":"a","N":"1"}`, invalid, "more than one datatypes"},
		{`{"NULL":false}`, invalid, "must have the value of true"},
		{`{"SS":[]}`, invalid, "An string set  may not be empty"},
		{`{"M":{"a":{"NS":[]}}}`, invalid, "An number set  may not be empty"},
		{`{"BS":[]}`, invalid, "Binary sets should not be empty"},
		{`{"SS":["b","a","b"]}`, invalid, "Input collection [b, a, b] contains duplicates."},
		{`{"NS":["1","1.0"]}`, invalid, "contains duplicates"},
		{nested(item.MaxDepth + 1), invalid, "Nesting Levels have exceeded"},
		{`{"N":1}`, malformed, "NUMBER_VALUE cannot be converted to String"},
		{`{"BOOL":"yes"}`, malformed, "STRING_VALUE cannot be converted to Boolean"},
		{`{"S":["a"]}`, malformed, "Start of list"},
		{`{"B":"!"}`, malformed, "Invalid Base64"},
		{`"bare"`, malformed, "STRING_VALUE cannot be converted"},
	} {
		_, err := item.ParseJSON([]byte(`{"a":` + c.json + `}`))
		if bad, ok := errors.AsType[*item.Error](err); !ok || bad.Code != c.code || !strings.Contains(bad.Message, c.message) {
			t.Errorf("%s: got %#v, want a %s with %q", c.json, err, c.code, c.message)
		}
	}
	if depth := mustValue(t, nested(item.MaxDepth)).Depth(); depth != item.MaxDepth {
		t.Errorf("depth = %d", depth)
	}
}

func TestEditsLeaveTheOriginal(t *testing.T) {
	one, two := item.Int(1), item.Int(2)
	original := item.Item(nil).With("c", one).With("a", one)
	for want, got := range map[string]item.Item{
		"{a: 1, b: 2, c: 1}": original.With("b", two),
		"{a: 2, c: 1}":       original.With("a", two),
		"{c: 1}":             original.Without("a"),
		"{a: 1}":             original.Pick([]string{"z", "a"}),
		"{a: 1, c: 1}":       original,
	} {
		if got.String() != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestGetInAWideItem(t *testing.T) {
	var it item.Item
	for i := range 100 {
		it = it.With(item.Int(int64(i)).Text(), item.Int(int64(i)))
	}
	if v, ok := it.Get("73"); !ok || v.Text() != "73" {
		t.Errorf("Get(73) = %v, %v", v, ok)
	}
	if _, ok := it.Get("100"); ok {
		t.Error("found an attribute that is not there")
	}
}

func TestPlainValuesSurvive(t *testing.T) {
	record := map[string]any{"n": 7, "f": 0.1, "s": "x", "none": nil, "list": []any{true, map[string]any{}}}
	it, err := item.ItemFromUntyped(record)
	if err != nil || !reflect.DeepEqual(it.Untyped(), record) {
		t.Errorf("got %#v, %v", it.Untyped(), err)
	}
	for _, digits := range []string{"12345678901234567890123", "0.12345678901234567890123"} {
		back, err := item.FromUntyped(mustValue(t, `{"N":"`+digits+`"}`).Untyped())
		if err != nil || back.Text() != digits {
			t.Errorf("%s came back as %s, %v", digits, back, err)
		}
	}
	if _, err := item.FromUntyped(struct{}{}); err == nil {
		t.Error("a struct was taken for a value")
	}
}

const order = `{"pk":{"S":"CUSTOMER#c-42"},"sk":{"S":"ORDER#2027-03-01T10:15:00Z#o-1001"},"status":{"S":"SHIPPED"},` +
	`"total":{"N":"129.95"},"placedAt":{"S":"2027-03-01T10:15:00Z"},"quantity":{"N":"3"},` +
	`"note":{"S":"Leave the parcel with the neighbour at number twelve if nobody ` +
	`answers, and please do not ring twice, since the dog takes it personally and the baby sleeps until about four."}}`

func FuzzJSON(f *testing.F) {
	for _, seed := range []string{
		order, `{"a":` + nested(5) + `}`, `{"a":{"X":1,"SS":["\\","\""]},"b":null}`, `{"a":{"B":"AA=="}}`, `[1]`, `1`, `{"a":`,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		it, err := item.ParseJSON(data)
		if err != nil {
			return
		}
		again, err := item.ParseJSON(it.AppendJSON(nil))
		if err != nil || !again.Equal(it) || again.Size() != it.Size() {
			t.Fatalf("%s came back as %s, %v", it, again, err)
		}
	})
}

func BenchmarkParseJSON(b *testing.B) {
	data := []byte(order)
	b.ReportAllocs()
	for b.Loop() {
		if _, err := item.ParseJSON(data); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkAppendJSON(b *testing.B) {
	it := mustValue(b, `{"M":`+order+`}`).Fields()
	var buffer []byte
	b.ReportAllocs()
	for b.Loop() {
		buffer = it.AppendJSON(buffer[:0])
	}
}
