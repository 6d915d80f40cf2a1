package query

import (
	"strings"
	"testing"

	"ddblab/internal/runtime/console/doc"
)

const reply = `{"Items": [
	{"id": {"S": "b"}, "day": {"S": "2027-03-09"}, "total": {"N": "10"}},
	{"id": {"S": "a"}, "day": {"S": "2027-02-01"}, "total": {"N": "2.5"}, "tags": {"SS": ["x", "y"]}}
], "Count": 2, "Units": 1.0}`

var examples = map[string]string{
	"Items[].id.S":                            `["b","a"]`,
	"Items[-1].tags.SS[::-1]":                 `["y","x"]`,
	"Items[*].tags.SS[]":                      `["x","y"]`,
	"Items[0].*.S":                            `["b","2027-03-09"]`,
	"Items[:1].{z: id.S, a: nothing}":         `[{"z":"b","a":null}]`,
	"Items[?day.S > '2027-03'].id.S | [0]":    `"b"`,
	"Items[?!tags && id.S == `b`].[id.S]":     `[["b"]]`,
	`[Count, "Units", Count == ` + "`2.0`]":   `[2,1.0,true]`,
	"sum(Items[].to_number(total.N))":         `12.5`,
	"join('-', sort_by(Items, &id.S)[].id.S)": `"a-b"`,
	"max_by(Items, &total.N).id.S":            `"a"`,
	"keys(@)":                                 `["Items","Count","Units"]`,
	"nothing || not_null(nothing, Count)":     `2`,
	"Items[?total.N > `5`]":                   "cannot order string and number",
	"length(Count)":                           "In function length(), invalid type",
	"size(Items)":                             "Unknown function",
	"Items[":                                  "the expression is incomplete",
	"Items[]]":                                "unexpected ] at column 8",
	"id = :x":                                 "unknown token '=' at column 4",
}

func search(source string) string {
	data, _ := doc.Parse(reply)
	e, err := Compile(source)
	if err == nil {
		data, err = e.Search(data)
	}
	if err != nil {
		return err.Error()
	}
	return string(doc.JSON(data, doc.Style{}))
}

func TestSearch(t *testing.T) {
	for source, want := range examples {
		if got := search(source); !strings.HasPrefix(got, want) {
			t.Errorf("%s gave %s, want %s", source, got, want)
		}
	}
}

func FuzzSearch(f *testing.F) {
	for source := range examples {
		f.Add(source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		if first, again := search(source), search(source); first != again {
			t.Errorf("%s gave %s, then %s", source, first, again)
		}
	})
}
