package review

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"ddblab/internal/app/review/userfiles"
	"ddblab/internal/base/keytime"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/schema"
)

// order is what the sort keys of a table or index show.
type order struct {
	// inversions counts the neighbours whose numbers sort the wrong way, and inverted is the first pair.
	inversions int
	inverted   [2]item.Item
	families   []*family
	byKind     map[familyID]*family
}

// A family is the values of one sort attribute in one kind of entry.
// Kinds never meet in a query, so each may write its times in its own way.
type family struct {
	familyID
	values, timed int
	formats       []*formatSeen
	// bare counts the values that end in an instant and hold nothing else that could be unique.
	bare        int
	bareExample string
}

type familyID struct {
	kind
	attribute string
}

type formatSeen struct {
	keytime.Format
	count   int
	example string
}

// add takes an entry, and the one before it under the same partition key if there is one.
func (o *order) add(previous, entry item.Item, keys schema.Keys) {
	if previous != nil && misordered(firstDifference(previous, entry, keys.Sort)) {
		if o.inversions++; o.inversions == 1 {
			o.inverted = [2]item.Item{previous, entry}
		}
	}
	for _, key := range keys.Sort {
		id := familyID{kindOf(entry, keys), key.Name}
		f := o.byKind[id]
		if f == nil && len(o.families) < mostKinds {
			if f = (&family{familyID: id}); o.byKind == nil {
				o.byKind = map[familyID]*family{}
			}
			o.byKind[id], o.families = f, append(o.families, f)
		}
		if f != nil && key.Kind != item.B {
			f.add(valueOf(entry, key.Name))
		}
	}
}

// misordered reports whether the part that sorts first is the greater number.
// A number after a time only breaks ties, and any order will do for that.
func misordered(shared, first, second string) bool {
	number := func(part string) (float64, bool) {
		part = strings.TrimPrefix(part, "v")
		if part == "" || strings.Trim(part, digits+".") != "" || keytime.Of(part).IsTime() {
			return 0, false
		}
		n, err := strconv.ParseFloat(part, 64)
		return n, err == nil
	}
	a, okA := number(first)
	b, okB := number(second)
	if !okA || !okB || a <= b || strings.HasPrefix(first, "v") != strings.HasPrefix(second, "v") {
		return false
	}
	_, before := firstTime(item.String(shared))
	return !before.IsTime()
}

func (f *family) add(value item.Value) {
	f.values++
	part, format := firstTime(value)
	if !format.IsTime() {
		return
	}
	f.timed++
	at := slices.IndexFunc(f.formats, func(seen *formatSeen) bool { return seen.Format == format })
	if at < 0 {
		at, f.formats = len(f.formats), append(f.formats, &formatSeen{Format: format, example: value.Text()})
	}
	f.formats[at].count++
	lead, last := strings.CutSuffix(value.Text(), part)
	if last && !strings.ContainsAny(lead, digits) && format.Style != keytime.Date && format.Style != keytime.YearLast {
		f.bare, f.bareExample = f.bare+1, value.Text()
	}
}

// times lists the formats in use, the commonest first. Numbers count as times only where every value is one.
func (f *family) times() []*formatSeen {
	seen := slices.DeleteFunc(slices.Clone(f.formats), func(s *formatSeen) bool { return s.IsEpoch() && f.timed < f.values })
	slices.SortStableFunc(seen, func(a, b *formatSeen) int { return b.count - a.count })
	return seen
}

func (o *order) hasTimes() bool {
	return slices.ContainsFunc(o.families, func(f *family) bool { return len(f.times()) > 0 })
}

func (r *Report) unpaddedNumbers(m *Measure) {
	if m.order.inversions == 0 {
		return
	}
	partition := keyText(m.order.inverted[0], m.keys.Partition)
	first, second := keyText(m.order.inverted[0], m.keys.Sort), keyText(m.order.inverted[1], m.keys.Sort)
	r.find(m, Finding{
		Rule: "unpadded-number", Level: Warning, Lab: "sort-keys",
		Evidence: fmt.Sprintf("Under the key %q, %q sorts before %q, because strings sort byte by byte. "+
			"Numbers step backwards like this in %s.",
			partition, first, second, text.Plural(m.order.inversions, "place")),
		Remedy: "If anything relies on this order, or asks for a range, " +
			"pad the number with zeros to a fixed width or use a key of type N. If it is only an id, leave it.",
	})
}

func (r *Report) timeFormats(m *Measure) {
	var worst Finding
	for _, f := range m.order.families {
		if level, evidence := f.timeFault(); level.rank() > worst.Level.rank() {
			worst = Finding{Rule: "time-format", Level: level, Lab: "sort-keys", Evidence: evidence}
		}
	}
	if worst.Level != "" {
		worst.Remedy = "Write every time in one format of fixed width, in UTC, such as 2027-04-15T09:00:00.000Z, " +
			"and rewrite the keys that differ."
		r.find(m, worst)
	}
}

func (f *family) timeFault() (level Level, evidence string) {
	// A date sorts rightly among the times of its day.
	seen := slices.DeleteFunc(f.times(), func(s *formatSeen) bool { return s.Style == keytime.Date })
	if len(seen) == 0 {
		return "", ""
	}
	usual := seen[0]
	if at := slices.IndexFunc(seen, func(s *formatSeen) bool { return s.Style != usual.Style }); at >= 0 {
		return Warning, fmt.Sprintf("%s mixes time formats: %s (%s) and %s (%s). "+
			"Where both meet under one key, key order need not be time order, and a range can miss items.",
			f.attribute, usual, usual.Style, seen[at], seen[at].Style)
	}
	if usual.Style == keytime.YearLast {
		return Warning, fmt.Sprintf("%s has dates with the year last: %s. They sort by their first number, not by time.",
			f.attribute, usual)
	}
	if len(seen) > 1 {
		return Note, fmt.Sprintf("%s has times that differ in precision or in how they give the zone: %s and %s. "+
			"If all are in one zone, only times very close together can sort out of order.",
			f.attribute, usual, seen[1])
	}
	return "", ""
}

func (s *formatSeen) String() string {
	return fmt.Sprintf("%s like %q", text.Plural(s.count, "value"), s.example)
}

// tieBreaker judges only the table: an index keeps entries with equal keys, and its cursor tells them apart.
func (r *Report) tieBreaker(t *Table) {
	at := slices.IndexFunc(t.order.families, func(f *family) bool { return f.bare == f.values && f.bare > 0 })
	if at < 0 {
		return
	}
	f := t.order.families[at]
	found := Finding{
		Rule: "no-tie-breaker", Level: Note, Lab: "sort-keys",
		Evidence: fmt.Sprintf("The sort key %s ends in a time, as in %q, with no id. "+
			"Two such items with the same partition key and time have the same primary key, "+
			"so a plain PutItem of the second replaces the first.",
			f.attribute, f.bareExample),
		Remedy: "If two can happen at the same time, end the key with a unique id. " +
			"If there can only be one, as with a sensor's readings, leave it.",
	}
	for _, problem := range t.source.Problems {
		if problem.Kind == userfiles.DuplicateKey {
			found.Level = Warning
			items := text.Plural(problem.Count, "item")
			found.Evidence += fmt.Sprintf(" In your files, %s repeated the primary key of an earlier one (%s).", items, problem.Example)
		}
	}
	r.find(&t.Measure, found)
}
