package userfiles

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strings"

	"ddblab/internal/base/lists"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/item"
)

// headerLines is how far down a file its header is looked for.
const headerLines = 20

// header is the row that names a CSV file's columns.
type header struct {
	line      int
	delimiter rune
	// spaced says that a space follows each delimiter, and aligned that spaces fill the columns on either side.
	spaced, aligned bool
	cells           []string
	names           []string
	// kinds are those that the header states, as in "total (N)", and later the table's.
	kinds []item.Kind
}

func parseHeader(line string, number int, delimiter rune) header {
	h := header{line: number, delimiter: delimiter}
	all, spaced := strings.Count(line, string(delimiter)), strings.Count(line, string(delimiter)+" ")
	h.aligned = strings.Contains(line, " "+string(delimiter))
	h.spaced = delimiter != '\t' && all > 0 && (spaced == all || h.aligned)
	h.cells, _ = h.reader(strings.NewReader(line)).Read() // a line that is no row has no cells
	if h.aligned {                                        // unless the space was inside quotes
		h.aligned = slices.ContainsFunc(h.cells, func(cell string) bool { return strings.HasSuffix(cell, " ") })
	}
	h.trim(h.cells)
	for _, cell := range h.cells {
		name, kind := strings.TrimSpace(cell), item.Absent
		for _, stated := range []item.Kind{item.S, item.N, item.B, item.Bool} {
			if bare, ok := strings.CutSuffix(name, " ("+stated.String()+")"); ok {
				name, kind = bare, stated
			}
		}
		h.names, h.kinds = append(h.names, name), append(h.kinds, kind)
	}
	return h
}

func (h header) reader(r io.Reader) *csv.Reader {
	rows := csv.NewReader(r)
	rows.Comma, rows.TrimLeadingSpace, rows.FieldsPerRecord, rows.ReuseRecord = h.delimiter, h.spaced, -1, true
	return rows
}

func (h header) trim(cells []string) {
	for i := 0; h.aligned && i < len(cells); i++ {
		cells[i] = strings.Trim(cells[i], " ")
	}
}

// holdsNoItem reports whether a row is blank, or is a rule or a count of rows, as Markdown and database shells print them.
func (h header) holdsNoItem(cells []string) bool {
	if h.delimiter == '|' && tableFrame().MatchString(strings.Join(cells, "|")) {
		return true
	}
	return !slices.ContainsFunc(cells, func(cell string) bool { return strings.TrimSpace(cell) != "" })
}

// findHeader takes the line and the delimiter that show a table's key among the most columns.
// Failing that it returns the row most like a header, to be shown to the user.
func (f *itemFile) findHeader() (best header, found bool) {
	keys := f.keys()
	lines := strings.SplitN(string(f.head), "\n", headerLines+1)
	for i, line := range lines[:min(len(lines), headerLines)] {
		for _, delimiter := range ",;\t|" {
			h := parseHeader(line, i+1, delimiter)
			holdsKey := slices.ContainsFunc(keys, func(key []string) bool { return hasAll(h.names, key) })
			if holdsKey && !found || holdsKey == found && h.outranks(best, keys) {
				best, found = h, holdsKey
			}
		}
		if found {
			break
		}
	}
	return best, found
}

// keys are the names of each key that the file's items may have.
func (f *itemFile) keys() [][]string {
	keys := lists.Map(f.Tables, func(t *Table) []string { return t.Names() })
	if f.key != nil {
		keys = append(keys, lists.Map(f.key, func(c keyColumn) string { return c.name }))
	}
	return keys
}

// outranks prefers a row that nearly names a key, and then the widest reading of the first row that has columns.
func (h header) outranks(earlier header, keys [][]string) bool {
	if near := h.resembles(keys); near != earlier.resembles(keys) {
		return near
	}
	return len(h.names) > len(earlier.names) && (h.line == earlier.line || len(earlier.names) < 2)
}

func (h header) resembles(keys [][]string) bool {
	return slices.ContainsFunc(slices.Concat(keys...), func(key string) bool {
		near := text.Closest(key, h.names)
		return strings.EqualFold(near, key) || near != "" && len(key) > 2 // any short cell is near a short name
	})
}

// missingHeader says why no row names a key. h is the likeliest row.
func (f *itemFile) missingHeader(h header) error {
	needs := "the key is " + f.options.Key
	if f.key == nil {
		needs = strings.Join(lists.Map(f.Tables, func(t *Table) string { return t.Name + " needs " + text.List(t.Names()) }), "; ")
	}
	has := fmt.Sprintf("%s, and line %d has %s", needs, h.line, text.Cut(text.List(h.names), longestWhy))
	if h.resembles(f.keys()) {
		return fmt.Errorf("no header names a table's key: %s. Names must match exactly", has)
	}
	return fmt.Errorf("the file has no header row that names a key: %s. "+
		"If that line is an item, add a line above it that names the columns; if it is the header, rename the key's column", has)
}
