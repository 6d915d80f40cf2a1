package oracle

import (
	"encoding/json"
	"testing"
)

func parse(t *testing.T, source string) (value any) {
	t.Helper()
	if err := json.Unmarshal([]byte(source), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func TestDiffers(t *testing.T) {
	for _, c := range []struct{ found, expected, want string }{
		{`{"a":1,"b":2}`, `{"a":1.0}`, ``},
		{`{"a":1}`, `{"a":1,"b":null}`, ``},
		{`{"a":1,"b":false}`, `{"b":null}`, `b false, but none was expected`},
		{`{"a":{"b":[1,2]}}`, `{"a":{"b":[1,3]}}`, `a.b[1] 2, but 3 was expected`},
		{`"5"`, `5`, `"5", but 5 was expected`},
		{`null`, `{"a":1}`, `nothing, but {"a":1} was expected`},
		{`{}`, `null`, `{}, but nothing was expected`},
		{`[1,2]`, `[1]`, `[1,2], but [1] was expected`},
	} {
		if got := Differs(parse(t, c.found), parse(t, c.expected)); got != c.want {
			t.Errorf("%s against %s: got %q, want %q", c.found, c.expected, got, c.want)
		}
	}
}

func TestRows(t *testing.T) {
	const a, b, c, d = `{"id":"a","at":1}`, `{"id":"b","at":2}`, `{"id":"c","at":2}`, `{"id":"d","at":3}`
	all := parse(t, "["+a+","+b+","+c+","+d+"]").([]any)
	for _, test := range []struct {
		name, order string
		due         int
		found, want string
	}{
		{"any order", "", 4, d + "," + c + "," + b + "," + a, ""},
		{"ties swap", "at", 4, a + "," + c + "," + b + "," + d, ""},
		{"disorder", "at", 4, b + "," + a + "," + c + "," + d,
			"the right rows in the wrong order: row 1 is b (at 2), but a (at 1) was expected"},
		{"a tie at the cut stands in", "at", 2, a + "," + c, ""},
		{"a tie cannot stand in for an earlier row", "at", 2, b + "," + c, "2 rows (2 expected): 1 missing (a)"},
		{"one tie too many", "at", 2, a + "," + b + "," + c, "3 rows (2 expected)"},
		{"past the cut", "at", 2, a + "," + d, "2 rows (2 expected): 1 missing (b); 1 not wanted (d)"},
		{"repeats", "", 4, a + "," + a + "," + b + "," + c, "4 rows (4 expected): 1 missing (d); 1 repeated (a)"},
		{"wrong field", "at", 1, `{"id":"a","at":9}`, "a with at 9, but 1 was expected"},
		{"no id", "", 4, `7`, "a row with no id: 7"},
	} {
		rows := Rows{All: all, Due: test.due, ID: "id", Order: test.order}
		if got := rows.Differs(parse(t, "["+test.found+"]")); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}
