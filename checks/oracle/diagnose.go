package oracle

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/itchyny/gojq"

	"ddblab/internal/base/lists"
	"ddblab/internal/base/text"
)

// shownOfEach bounds the rows of one fault in a table of differences.
const shownOfEach = 3

// Gap is how the rows found stand to those expected. It is worked out only to explain a failure.
type Gap struct {
	Rows
	Found []any
	// Missing holds expected rows. Extra and Repeated hold rows that were found.
	Missing, Extra, Repeated []any
}

// SameRows reports whether the right rows were found, each once.
func (g Gap) SameRows() bool {
	return len(g.Missing)+len(g.Extra)+len(g.Repeated) == 0 && len(g.Found) == g.Due
}

// Unlike returns the first row that was found with other fields than expected.
func (g Gap) Unlike() (found, expected any) {
	place := g.places()
	for _, row := range g.Found {
		if g.ID != "" && field(row, g.ID) == nil && len(g.All) > 0 {
			return row, map[string]any{g.ID: field(g.All[0], g.ID)}
		}
		if at, known := place[g.identity(row)]; known && Differs(row, g.All[at]) != "" {
			return row, g.All[at]
		}
	}
	return nil, nil
}

// ranks has the value that each row found is to be sorted by. It is nil if one of them is not an expected row.
func (g Gap) ranks() (ranks []any) {
	place := g.places()
	for _, row := range g.Found {
		at, known := place[g.identity(row)]
		if !known || g.Order == "" {
			return nil
		}
		ranks = append(ranks, field(g.All[at], g.Order))
	}
	return ranks
}

// Descending reports whether the expected rows begin with the highest.
func (g Gap) Descending() bool {
	return len(g.All) > 1 && gojq.Compare(field(g.All[0], g.Order), field(g.All[len(g.All)-1], g.Order)) > 0
}

// Reversed reports whether the rows found are those that are due when the expected list is read from its other end.
func (g Gap) Reversed() bool {
	ranks := g.ranks()
	for i, rank := range ranks {
		if len(ranks) != g.Due || !Equal(rank, field(g.All[len(g.All)-1-i], g.Order)) {
			return false
		}
	}
	return len(ranks) > 1 && !Equal(ranks[0], ranks[len(ranks)-1])
}

// SortedAsText reports whether numbers came in the order of their digits, as 10 before 9.
func (g Gap) SortedAsText() bool {
	ranks := g.ranks()
	if len(ranks) < 3 {
		return false
	}
	digits := lists.Map(ranks, Text)
	if g.Descending() {
		slices.Reverse(digits)
	}
	_, isNumber := Number(ranks[0])
	return isNumber && slices.IsSorted(digits)
}

// End is a fault that lies wholly at one end of a range.
type End struct {
	// High is the end with the highest values, and Short means that rows are missing there, not added.
	High, Short bool
	// Nearest is the value of the wrong row that is closest to the right ones.
	Nearest any
}

// Ends describes the wrong rows if all of them lie below or above the rows that are right.
func (g Gap) Ends() (ends []End) {
	right := g.without(g.All[:g.Due], g.Missing)
	if g.Order == "" || len(right) == 0 || len(g.Repeated) > 0 || g.Due < len(g.All) {
		return nil
	}
	rank := func(row any) any { return field(row, g.Order) }
	lowest, highest := slices.MinFunc(lists.Map(right, rank), gojq.Compare), slices.MaxFunc(lists.Map(right, rank), gojq.Compare)
	for i, wrong := range [][]any{g.Missing, g.Extra} {
		var below, above []any
		for _, value := range lists.Map(wrong, rank) {
			switch {
			case value != nil && gojq.Compare(value, lowest) < 0:
				below = append(below, value)
			case gojq.Compare(value, highest) > 0:
				above = append(above, value)
			default:
				return nil
			}
		}
		if below != nil {
			ends = append(ends, End{Short: i == 0, Nearest: slices.MaxFunc(below, gojq.Compare)})
		}
		if above != nil {
			ends = append(ends, End{High: true, Short: i == 0, Nearest: slices.MinFunc(above, gojq.Compare)})
		}
	}
	return ends
}

func (g Gap) without(rows, others []any) []any {
	left := map[string]bool{}
	for _, row := range others {
		left[g.identity(row)] = true
	}
	return slices.DeleteFunc(slices.Clone(rows), func(row any) bool { return left[g.identity(row)] })
}

// Divider finds a field that has one value in every expected row, and another in every extra row.
func (g Gap) Divider() (name string, wanted any) {
	if g.Due < 2 || len(g.Extra) == 0 {
		return "", nil
	}
	return divider(g.All[:g.Due], g.Extra)
}

func divider(these, others []any) (string, any) {
	fields, _ := these[0].(map[string]any)
	// A short value, such as an id or a status, is more likely the reason than a long one that goes with it.
	names := slices.Sorted(maps.Keys(fields))
	slices.SortStableFunc(names, func(a, b string) int { return len(encode(fields[a])) - len(encode(fields[b])) })
	for _, name := range names {
		same := func(row any) bool { return Equal(field(row, name), fields[name]) }
		differs := func(row any) bool { return !same(row) }
		has := func(row any) bool { return field(row, name) != nil }
		if !slices.ContainsFunc(these, differs) && !slices.ContainsFunc(others, same) && slices.ContainsFunc(others, has) {
			return name, fields[name]
		}
	}
	return "", nil
}

// Table lists a few of the rows that differ, with the fields that explain them. Its first row has the headings.
func (g Gap) Table() [][]string {
	if g.ID == "" || g.ID == "." {
		return nil
	}
	divides, _ := g.Divider()
	if right := g.without(g.All[:g.Due], g.Missing); divides == "" && len(g.Missing) > 2 && len(right) > 2 {
		divides, _ = divider(g.Missing, right)
	}
	columns := slices.DeleteFunc(lists.AppendNew(nil, g.ID, g.Order, divides), func(name string) bool { return name == "" || name == "." })
	table := [][]string{append([]string{""}, columns...)}
	add := func(label string, rows ...any) {
		for _, row := range rows[:min(len(rows), shownOfEach)] {
			cells := []string{label}
			for _, name := range columns {
				cells = append(cells, strings.TrimSuffix(text.Cut(Text(field(row, name)), 40), "null"))
			}
			table = append(table, cells)
		}
	}
	add("missing", g.Missing...)
	add("not wanted", g.Extra...)
	add("repeated", g.Repeated...)
	if ranks := g.ranks(); g.SameRows() {
		for i, rank := range ranks {
			if !Equal(rank, field(g.All[i], g.Order)) {
				add(fmt.Sprintf("your row %d", i+1), g.All[g.places()[g.identity(g.Found[i])]])
				add(fmt.Sprintf("right row %d", i+1), g.All[i])
				break
			}
		}
	}
	if len(table) == 1 || len(columns) == 1 { // the finding's sentence has the ids
		return nil
	}
	return table
}

// Misshapen explains a value that has the right content under a wrong name or type, or returns "".
func Misshapen(found, expected any) string {
	got, isObject := found.(map[string]any)
	switch want := expected.(type) {
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(want)) {
			if Differs(got[name], want[name]) == "" {
				continue
			}
			unexpected := slices.DeleteFunc(slices.Sorted(maps.Keys(got)), func(other string) bool { _, is := want[other]; return is })
			if near := text.Closest(name, unexpected); got[name] == nil && near != "" && (len(want) == 1 || Equal(got[near], want[name])) {
				return fmt.Sprintf("You wrote %s, but the name must be exactly %s.", near, name)
			}
			if got["$metadata"] != nil && got["Item"] != nil {
				return "This is DynamoDB's whole reply. The item is in its Item field."
			}
			return Misshapen(got[name], want[name])
		}
	case []any:
		if got["Items"] != nil {
			return "This is DynamoDB's whole reply. The rows are in its Items field."
		}
	case nil:
	default:
		_, isText := found.(string)
		_, wantsText := expected.(string)
		switch {
		case isObject && len(got) == 1 && (got["S"] != nil || got["N"] != nil || got["BOOL"] != nil):
			return `The value is still inside its type, as in {"S": "a"}. Give the plain value. The document client does this for you.`
		case isText != wantsText && !isObject && found != nil && Text(found) == Text(expected):
			return fmt.Sprintf("The value is right, but its type is wrong: it is a %s, and must be a %s.",
				gojq.TypeOf(found), gojq.TypeOf(expected))
		}
	}
	return ""
}

// IsSibling reports whether found is another record than the one expected, with the same value in a field.
func IsSibling(found, expected any, shared string) bool {
	want, _ := expected.(map[string]any)
	otherID := func(name string) bool {
		return isID(name) && field(found, name) != nil && !Equal(field(found, name), want[name])
	}
	return want[shared] != nil && Equal(field(found, shared), want[shared]) && slices.ContainsFunc(idsFirst(want), otherID)
}

// Lacks lists the expected fields that found does not have.
func Lacks(found, expected any) (names []string) {
	want, _ := expected.(map[string]any)
	for _, name := range slices.Sorted(maps.Keys(want)) {
		if want[name] != nil && field(found, name) == nil {
			names = append(names, name)
		}
	}
	return names
}
