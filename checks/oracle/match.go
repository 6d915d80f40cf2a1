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

// Differs describes the first way in which found departs from expected, or returns "".
// Objects may have fields that are not expected, and a missing field equals null.
func Differs(found, expected any) string { return differs("", found, expected) }

func differs(path string, found, expected any) string {
	switch want := expected.(type) {
	case map[string]any:
		if got, ok := found.(map[string]any); ok {
			for _, field := range idsFirst(want) {
				if difference := differs(strings.TrimPrefix(path+"."+field, "."), got[field], want[field]); difference != "" {
					return difference
				}
			}
			return ""
		}
	case []any:
		if got, ok := found.([]any); ok && len(got) == len(want) {
			for i := range want {
				if difference := differs(fmt.Sprintf("%s[%d]", path, i), got[i], want[i]); difference != "" {
					return difference
				}
			}
			return ""
		}
	default:
		if gojq.Compare(found, expected) == 0 {
			return ""
		}
	}
	switch {
	case path == "" && found == nil:
		return "nothing, but " + Show(expected) + " was expected"
	case path == "" && expected == nil:
		return Show(found) + ", but nothing was expected"
	case path == "":
		return Show(found) + ", but " + Show(expected) + " was expected"
	case found == nil:
		return fmt.Sprintf("no %s, but %s was expected", path, Show(expected))
	case expected == nil:
		return fmt.Sprintf("%s %s, but none was expected", path, Show(found))
	}
	return fmt.Sprintf("%s %s, but %s was expected", path, Show(found), Show(expected))
}

func isID(name string) bool { return name == "id" || strings.HasSuffix(name, "Id") }

// idsFirst orders an object's fields, so that another record is told by its id and not by some detail.
func idsFirst(object map[string]any) []string {
	var ids, others []string
	for _, name := range slices.Sorted(maps.Keys(object)) {
		if isID(name) {
			ids = append(ids, name)
		} else {
			others = append(others, name)
		}
	}
	return append(ids, others...)
}

// Rows is a list that is expected.
type Rows struct {
	All []any
	// Due is how many of them, from the front, must be there.
	Due int
	// ID is the field that tells rows apart; without one, a row is its own identity.
	ID string
	// Order is the field that All is sorted by, "." for the rows themselves, or "" for any order.
	Order string
}

// Usable reports an ID or Order that no expected row has. Such rows would all tie, and any order would pass.
func (r Rows) Usable() error {
	for _, name := range []string{r.ID, r.Order} {
		if name != "" && len(r.All) > 0 && !slices.ContainsFunc(r.All, func(row any) bool { return field(row, name) != nil }) {
			return fmt.Errorf("`id` or `order` names the field %s, which no row has; the first is %s", name, Show(r.All[0]))
		}
	}
	return nil
}

// Differs describes how found departs from the rows expected, or returns "".
func (r Rows) Differs(found any) string {
	got, isList := found.([]any)
	if !isList {
		if found == nil {
			return "nothing, but a list of " + text.Plural(r.Due, "row") + " was expected"
		}
		return Show(found) + ", but a list was expected"
	}
	for _, row := range got {
		if r.ID != "" && field(row, r.ID) == nil {
			return fmt.Sprintf("a row with no %s: %s", r.ID, Show(row))
		}
	}
	place := r.places()
	gap := r.gap(got, place)
	faults := slices.Concat(r.some(gap.Missing, "missing"), r.some(gap.Extra, "not wanted"), r.some(gap.Repeated, "repeated"))
	if len(faults) > 0 || len(got) != r.Due {
		counted := fmt.Sprintf("%s (%s expected)", text.Plural(len(got), "row"), text.Count(r.Due))
		return strings.TrimSuffix(counted+": "+strings.Join(faults, "; "), ": ")
	}
	for i, row := range got {
		id := r.identity(row)
		expected := r.All[place[id]]
		if difference := Differs(row, expected); difference != "" {
			return fmt.Sprintf("%s with %s", id, difference)
		}
		if r.Order != "" && gojq.Compare(field(expected, r.Order), field(r.All[i], r.Order)) != 0 {
			found, due := r.ranked(expected), r.ranked(r.All[i])
			return fmt.Sprintf("the right rows in the wrong order: row %d is %s, but %s was expected", i+1, found, due)
		}
	}
	return ""
}

func (r Rows) places() map[string]int {
	place := make(map[string]int, len(r.All))
	for i, row := range r.All {
		place[r.identity(row)] = i
	}
	return place
}

// Gap sorts out which rows are missing, extra or repeated.
func (r Rows) Gap(found []any) Gap { return r.gap(found, r.places()) }

func (r Rows) gap(found []any, place map[string]int) Gap {
	g := Gap{Rows: r, Found: found}
	seen := make(map[string]bool, len(found))
	for _, row := range found {
		id := r.identity(row)
		at, known := place[id]
		switch {
		case seen[id]:
			g.Repeated = append(g.Repeated, row)
		case !known || at >= r.Due && !r.tiesWithLast(at):
			g.Extra = append(g.Extra, row)
		}
		seen[id] = true
	}
	// A row that ties with the last one due may stand in for it.
	enough := len(found)-len(g.Extra)-len(g.Repeated) >= r.Due
	for i, row := range r.All[:r.Due] {
		if !seen[r.identity(row)] && (!enough || !r.tiesWithLast(i)) {
			g.Missing = append(g.Missing, row)
		}
	}
	return g
}

func (r Rows) identity(row any) string {
	value := field(row, r.ID)
	if s, ok := value.(string); ok {
		return s
	}
	return encode(value)
}

func (r Rows) ranked(row any) string {
	if r.Order == "." || r.Order == r.ID {
		return r.identity(row)
	}
	return fmt.Sprintf("%s (%s %s)", r.identity(row), r.Order, Text(field(row, r.Order)))
}

func (r Rows) tiesWithLast(at int) bool {
	return r.Order != "" && r.Due > 0 && gojq.Compare(field(r.All[at], r.Order), field(r.All[r.Due-1], r.Order)) == 0
}

func field(row any, name string) any {
	if name == "" || name == "." {
		return row
	}
	fields, _ := row.(map[string]any)
	return fields[name]
}

// some counts the rows and names the first few.
func (r Rows) some(rows []any, fault string) []string {
	ids := lists.Map(rows, r.identity)
	if len(ids) == 0 {
		return nil
	}
	shown := make([]string, 0, 4)
	for i, id := range ids {
		if slices.Contains(ids[:i], id) {
			continue
		}
		if len(shown) == 3 {
			shown = append(shown, "…")
			break
		}
		shown = append(shown, text.Cut(id, 40))
	}
	return []string{fmt.Sprintf("%s %s (%s)", text.Count(len(ids)), fault, strings.Join(shown, ", "))}
}
