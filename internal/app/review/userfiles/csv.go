package userfiles

import (
	"bytes"
	"encoding/base64"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"ddblab/internal/base/lists"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/schema"
)

// headerLines is how far down a file its header is looked for.
const headerLines = 20

// header is the row that names a CSV file's columns.
type header struct {
	line      int
	delimiter rune
	padded    bool // a space follows each delimiter
	cells     []string
	names     []string
	// kinds are those that the header states, as in "total (N)", and later the table's.
	kinds []item.Kind
}

func parseHeader(line string, number int, delimiter rune) header {
	h := header{line: number, delimiter: delimiter}
	all, spaced := strings.Count(line, string(delimiter)), strings.Count(line, string(delimiter)+" ")
	h.padded = delimiter != '\t' && all > 0 && spaced == all
	h.cells, _ = h.reader(strings.NewReader(line)).Read() // a line that is no row has no cells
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
	rows.Comma, rows.TrimLeadingSpace, rows.FieldsPerRecord, rows.ReuseRecord = h.delimiter, h.padded, -1, true
	return rows
}

// findHeader takes the line and the delimiter that show a table's key among the most columns.
// Failing that it returns the widest row, to be shown to the user.
func (f *itemFile) findHeader() (best header, found bool) {
	keys := [][]string{lists.Map(f.key, func(c keyColumn) string { return c.name })}
	for _, t := range f.Tables {
		keys = append(keys, t.Names())
	}
	lines := strings.SplitN(string(f.head), "\n", headerLines+1)
	for i, line := range lines[:min(len(lines), headerLines)] {
		for _, delimiter := range ",;\t|" {
			h := parseHeader(line, i+1, delimiter)
			holdsKey := slices.ContainsFunc(keys, func(key []string) bool { return len(key) > 0 && hasAll(h.names, key) })
			if holdsKey && !found || holdsKey == found && len(h.names) > len(best.names) {
				best, found = h, holdsKey
			}
		}
		if found {
			break
		}
	}
	return best, found
}

func (f *itemFile) readCSV() error {
	if !bytes.ContainsRune(f.head, '\n') && bytes.ContainsRune(f.head, '\r') {
		return errors.New("its lines end in a bare carriage return; save it as CSV UTF-8")
	}
	h, found := f.findHeader()
	columns := text.Cut(text.List(h.names), longestWhy)
	switch {
	case !utf8.ValidString(columns):
		return atLine(h.line, "this is not valid UTF-8; save the file as CSV UTF-8")
	case !found && len(h.names) < 2:
		return errors.New("this is not a table definition, JSON, or CSV with a header that names the key")
	case !found && len(f.Tables) > 0 && f.key == nil:
		keys := lists.Map(f.Tables, func(t *Table) string { return t.Name + " needs " + text.List(t.Names()) })
		return fmt.Errorf("no header names a table's key: %s, and line %d has %s. Names must match exactly",
			strings.Join(keys, "; "), h.line, columns)
	case !found && f.key != nil:
		return fmt.Errorf("no header names the key %s; line %d has %s. Names must match exactly", f.options.Key, h.line, columns)
	}
	t, err := f.tableOf(&h)
	if err != nil {
		return err
	}
	for range h.line {
		if _, err := f.text.ReadBytes('\n'); err != nil && !errors.Is(err, io.EOF) {
			return f.explain(err)
		}
	}
	if h.line > 1 {
		f.note(f.source, "the header is on line %d, and what is above it was not read", h.line)
	}
	return f.readRows(t, h)
}

// tableOf routes the file by its header, and gives the key columns their types.
func (f *itemFile) tableOf(h *header) (*Table, error) {
	var example item.Item
	for i, name := range h.names {
		if _, twice := example.Get(name); twice {
			return nil, atLine(h.line, "two columns are named %q; rename one", name)
		}
		if name != "" {
			value, _ := convert("0000", h.kinds[i]) // which reads as any kind of key
			example = example.With(name, value)
		}
	}
	t, err := f.route("", example)
	if err != nil {
		return nil, err
	}
	for _, key := range t.Attributes {
		if at := slices.Index(h.names, key.Name); at >= 0 && h.kinds[at] == item.Absent {
			h.kinds[at] = key.Kind
		} else if near := text.Closest(key.Name, h.names); at < 0 && strings.EqualFold(near, key.Name) {
			f.note(f.source, "the column %s is not the index key %s, since case matters", near, key.Name)
		}
	}
	return t, nil
}

func (f *itemFile) readRows(t *Table, h header) error {
	rows := h.reader(f.source)
	line := func() int {
		n, _ := rows.FieldPos(0)
		return h.line + n
	}
	place := func() string { return ":" + strconv.Itoa(line()) }
	for totalled := false; ; {
		cells, err := rows.Read()
		if broken, ok := errors.AsType[*csv.ParseError](err); ok {
			return atLine(h.line+broken.StartLine, "%w; put the cell in quotes, and double each quote inside it", broken.Err)
		} else if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if !slices.ContainsFunc(cells, func(cell string) bool { return strings.TrimSpace(cell) != "" }) {
			continue
		}
		if slices.ContainsFunc(cells, func(cell string) bool { return !utf8.ValidString(cell) }) {
			return atLine(line(), "this is not valid UTF-8; save the file as CSV UTF-8")
		}
		if first := strings.ToLower(strings.TrimSpace(cells[0])); (first == "total" || first == "totals") && !totalled {
			totalled = true
			f.note(f.source, "line %d looks like a row of totals, and was read as an item like any other", line())
		}
		r := record{place: place}
		r.item, r.fault = h.item(t, cells)
		if err := f.store(t, r); err != nil {
			return err
		}
	}
}

// item reads a row. As in DynamoDB's import from S3, a column that is no key
// is a string, and an empty cell is no attribute.
func (h header) item(t *Table, cells []string) (item.Item, error) {
	if slices.Equal(cells, h.cells) {
		return nil, errors.New("the row repeats the header")
	}
	if len(cells) < len(h.names) && h.names[len(cells)] != "" {
		return nil, errors.New("the row has fewer cells than the header")
	}
	attributes := make([]item.Attr, 0, len(cells))
	for i, cell := range cells {
		if cell == "" {
			continue
		}
		if i >= len(h.names) || h.names[i] == "" {
			return nil, fmt.Errorf("no column name stands above the cell %q", cell)
		}
		if h.kinds[i] == item.N && h.delimiter == ';' && groupedByPoint().MatchString(strings.TrimSpace(cell)) {
			return nil, fmt.Errorf("%s may have a decimal point or a thousands mark, in a file with semicolons: %q; save it with commas",
				h.names[i], cell)
		}
		// An index key that cannot be converted stays text, and is then reported as mistyped.
		value, err := convert(cell, h.kinds[i])
		if err != nil && (slices.Contains(t.Names(), h.names[i]) || !isKey(t, h.names[i])) {
			return nil, fmt.Errorf("%s %w", h.names[i], err)
		}
		attributes = append(attributes, item.Attr{Name: h.names[i], Value: value})
	}
	return item.New(attributes...), nil
}

func isKey(t *Table, name string) bool {
	return slices.ContainsFunc(t.Attributes, func(key schema.Key) bool { return key.Name == name })
}

// convert returns the cell as a string if it is not of the kind.
func convert(cell string, kind item.Kind) (item.Value, error) {
	switch bare := strings.TrimSpace(cell); kind {
	case item.N:
		if number, err := item.Number(bare); err == nil {
			return number, nil
		}
		return item.String(cell), fmt.Errorf("must be a number such as 1234.5, and is %q", cell)
	case item.B:
		if raw, err := base64.StdEncoding.DecodeString(bare); err == nil {
			return item.Binary(raw), nil
		}
		return item.String(cell), fmt.Errorf("must be base64, and is %q", cell)
	case item.Bool:
		if truth, err := strconv.ParseBool(bare); err == nil {
			return item.Boolean(truth), nil
		}
		return item.String(cell), fmt.Errorf("must be true or false, and is %q", cell)
	}
	return item.String(cell), nil
}

var groupedByPoint = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^-?[1-9]\d{0,2}\.\d{3}$`) })
