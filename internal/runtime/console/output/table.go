package output

import (
	"bytes"
	"errors"
	"math"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"ddblab/internal/runtime/console/doc"
)

const cellPadding = 4

// A section is one titled grid. Nested values follow it as deeper sections.
type section struct {
	title   string
	depth   int
	headers []string
	rows    [][]string
}

type table struct {
	sections []*section
	err      error
}

func renderTable(title string, v any, terminal int) ([]byte, error) {
	t := &table{}
	if t.add(title, v, 0); t.err != nil || len(t.sections) == 0 {
		return nil, t.err
	}
	if t.width() > terminal {
		for _, s := range t.sections {
			s.turn()
		}
	}
	var b bytes.Buffer
	total := t.width()
	b.WriteString(strings.Repeat("-", total) + "\n")
	for _, s := range t.sections {
		edge := strings.Repeat("|", s.depth)
		for _, line := range s.lines(total - 2*s.depth) {
			b.WriteString(edge + line + edge + "\n")
		}
	}
	return b.Bytes(), nil
}

func isEmpty(v any) bool {
	switch v := v.(type) {
	case []any:
		return len(v) == 0
	case *doc.Object:
		return len(v.Members) == 0
	}
	return v == nil || v == false || v == "" || v == int64(0) || v == 0.0
}

func (t *table) add(title string, v any, depth int) {
	if isEmpty(v) {
		return
	}
	if title != "" {
		t.sections = append(t.sections, &section{title: title, depth: depth})
	}
	switch v := v.(type) {
	case *doc.Object:
		if scalars, _ := columns(v); len(scalars) != 1 {
			t.addObjects(title, []any{v}, depth)
		} else {
			t.addRow(append(scalars, cells(v, scalars)...))
			t.addNested(v, depth)
		}
	case []any:
		if isObject(v[0]) {
			t.addObjects(title, v, depth)
			return
		}
		for _, e := range v {
			t.addElement(e)
		}
	}
}

func (t *table) addElement(e any) {
	list, ok := e.([]any)
	if doc.IsScalar(e) {
		list, ok = []any{e}, true
	}
	if !ok || slices.ContainsFunc(list, func(v any) bool { return !doc.IsScalar(v) }) {
		t.add("", e, 0)
		return
	}
	var row []string
	for _, v := range list {
		row = append(row, doc.Text(v))
	}
	t.addRow(row)
}

func (t *table) addObjects(title string, list []any, depth int) {
	scalars, nested := columns(list...)
	for i, e := range list {
		o, ok := e.(*doc.Object)
		if !ok {
			t.err = errors.New("a table cannot mix objects with other values in one list")
			return
		}
		if i > 0 && len(nested) > 0 {
			t.sections = append(t.sections, &section{title: title, depth: depth})
		}
		if len(scalars) > 0 {
			t.addRow(cells(o, scalars))
			t.sections[len(t.sections)-1].headers = scalars
		} else if len(list) > 1 {
			t.addRow(nil)
		}
		t.addNested(o, depth)
	}
}

func (t *table) addNested(o *doc.Object, depth int) {
	for _, m := range o.Sorted() {
		if !doc.IsScalar(m.Value) {
			t.add(m.Key, m.Value, depth+1)
		}
	}
}

func (t *table) addRow(row []string) {
	s := t.sections[len(t.sections)-1]
	if len(s.rows) > 0 && len(s.rows[0]) != len(row) {
		t.err = errors.New("the rows of a table must be equally long; select the same fields for each with --query")
	}
	s.rows = append(s.rows, row)
}

func (t *table) width() int {
	widest := 0
	for _, s := range t.sections {
		widest = max(widest, max(textWidth(s.title), sum(s.naturalWidths()))+2+2*s.depth)
	}
	return widest
}

// turn lays a single row out as name and value pairs.
func (s *section) turn() {
	if len(s.rows) != 1 || len(s.headers) == 0 {
		return
	}
	row := s.rows[0]
	s.rows = nil
	for i, header := range s.headers {
		s.rows = append(s.rows, []string{header, row[i]})
	}
	s.headers = nil
}

func (s *section) naturalWidths() []int {
	if len(s.rows) == 0 {
		return nil
	}
	widths := make([]int, len(s.rows[0]))
	for _, row := range append([][]string{s.headers}, s.rows...) {
		for i, cell := range row {
			widths[i] = max(widths[i], textWidth(cell)+cellPadding)
		}
	}
	return widths
}

// widths stretches the columns in proportion, to fill total exactly.
func (s *section) widths(total int) []int {
	widths := s.naturalWidths()
	scale := float64(total) / float64(sum(widths))
	for i, w := range widths {
		widths[i] = int(math.RoundToEven(scale * float64(w)))
	}
	for i := 0; len(widths) > 0 && sum(widths) != total; i = (i + 1) % len(widths) {
		if sum(widths) > total {
			widths[i]--
		} else {
			widths[len(widths)-1-i]++
		}
	}
	return widths
}

func (s *section) lines(total int) []string {
	var lines []string
	if s.title != "" {
		lines = append(lines, line([]string{s.title}, []int{total}, true))
	}
	if len(s.rows) == 0 {
		return append(lines, rule([]int{total}))
	}
	widths := s.widths(total)
	if len(widths) == 0 {
		return lines
	}
	if len(s.headers) > 0 {
		lines = append(lines, rule(widths), line(s.headers, widths, true))
	}
	lines = append(lines, rule(widths))
	for _, row := range s.rows {
		lines = append(lines, line(row, widths, false))
	}
	return append(lines, rule(widths))
}

// inner is the room in a column. The first also holds the left border.
func inner(widths []int, i int) int {
	if i == 0 {
		return widths[i] - 2
	}
	return widths[i] - 1
}

func rule(widths []int) string {
	text := "+"
	for i := range widths {
		text += strings.Repeat("-", inner(widths, i)) + "+"
	}
	return text
}

func line(row []string, widths []int, centred bool) string {
	text := "|"
	for i, cell := range row {
		spare := inner(widths, i) - textWidth(cell)
		left := 0
		if centred {
			left = widths[i]/2 - textWidth(cell)/2 - 1
		} else if spare >= 2 {
			left = 2
		}
		text += strings.Repeat(" ", max(left, 0)) + cell + strings.Repeat(" ", max(spare-left, 0)) + "|"
	}
	return text
}

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}

// textWidth counts as the CLI does, which takes ambiguous characters for wide.
func textWidth(s string) (n int) {
	for _, r := range s {
		switch width.LookupRune(r).Kind() {
		case width.EastAsianWide, width.EastAsianFullwidth, width.EastAsianAmbiguous:
			n += 2
		default:
			n++
		}
	}
	return n
}
