package oracle

import (
	"fmt"
	"strings"
	"testing"
)

func TestMisshapen(t *testing.T) {
	for _, c := range []struct{ found, expected, want string }{
		{`{"orderID": "a", "total": 1}`, `{"orderId": "a", "total": 1}`, "You wrote orderID"},
		{`{"total": "1"}`, `{"total": 1}`, "it is a string, and must be a number"},
		{`{"Items": [], "Count": 0}`, `[]`, "whole reply"},
		{`{"total": 2}`, `{"total": 1}`, ""},
		{`{"GSI2PK": "x", "id": 1}`, `{"GSI1PK": "y", "id": 1}`, ""},
	} {
		if got := Misshapen(parse(t, c.found), parse(t, c.expected)); !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%s: got %q, want %q", c.found, got, c.want)
		}
	}
}

func TestAGapIsExplainedOnlyByWhatItShows(t *testing.T) {
	list := func(ranks ...int) (rows []any) {
		for _, n := range ranks {
			rows = append(rows, map[string]any{"id": fmt.Sprint("r", n), "at": n, "small": n < 50, "about": fmt.Sprint("long ", n < 50)})
		}
		return rows
	}
	all := Rows{All: list(2, 9, 10, 11), Due: 4, ID: "id", Order: "at"}
	firstTwo := Rows{All: all.All, Due: 2, ID: "id", Order: "at"}
	for name, holds := range map[string]bool{
		"reversed":                   all.Gap(list(11, 10, 9, 2)).Reversed(),
		"read from the other end":    firstTwo.Gap(list(11, 10)).Reversed(),
		"shuffled is not reversed":   !all.Gap(list(11, 9, 10, 2)).Reversed(),
		"sorted as text":             all.Gap(list(10, 11, 2, 9)).SortedAsText(),
		"a hole is at neither end":   all.Gap(list(2, 10, 11)).Ends() == nil,
		"both ends":                  fmt.Sprint(all.Gap(list(9, 10, 11, 12)).Ends()) == "[{false true 2} {true false 12}]",
		"the field that divides":     fmt.Sprint(all.Gap(list(2, 9, 10, 11, 70)).Table()) == "[[ id at small] [not wanted r70 70 false]]",
		"the first row out of place": fmt.Sprint(all.Gap(list(2, 10, 9, 11)).Table()[1:]) == "[[your row 2 r10 10] [right row 2 r9 9]]",
	} {
		if !holds {
			t.Error(name)
		}
	}
}
