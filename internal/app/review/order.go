package review

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"ddblab/internal/app/review/userfiles"
	"ddblab/internal/base/keyparts"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/schema"
)

// order is what the sort keys of a table or index show.
type order struct {
	families []*family
	byKind   map[familyID]*family
	places   []*numbers
	byPlace  map[place]*numbers
	// last has the parts of the last entry's sort attributes. Its slices, and spare, are used again.
	last  [][]keyparts.Part
	spare []keyparts.Part
}

// A family is the values of one sort attribute in one kind of entry.
// Kinds never meet in a query, so each may write its times in its own way.
type family struct {
	familyID
	// values leaves out those that are only words, such as "info".
	values, timed int
	formats       []*formatSeen
	// bare counts the values that have an instant and nothing else that could be unique.
	bare        int
	bareExample string
}

type familyID struct {
	kind
	attribute string
}

type formatSeen struct {
	keyparts.Format
	count   int
	example string
	// firsts and lasts have a bit for each number seen at that end of a date such as 26-12-30.
	firsts, lasts uint64
}

// add takes an entry, and the one before it under the same partition key if there is one.
func (o *order) add(previous, entry item.Item, keys schema.Keys) {
	if o.last == nil {
		o.byKind, o.byPlace, o.last = map[familyID]*family{}, map[place]*numbers{}, make([][]keyparts.Part, len(keys.Sort))
	}
	decided := previous == nil
	for i, key := range keys.Sort {
		value, before := valueOf(entry, key.Name), valueOf(previous, key.Name)
		decides := !decided && !value.Equal(before)
		if decided = decided || decides; key.Kind == item.B {
			continue
		}
		parts := keyparts.Append(o.spare[:0], value.Text())
		if decides && key.Kind == item.S {
			partition := keyText(entry, keys.Partition)
			o.compare(key.Name, o.last[i], parts, sighting{key: before.Text(), partition: partition}, sighting{key: value.Text()})
		}
		o.last[i], o.spare = parts, o.last[i]
		id := familyID{kindOf(entry, keys), key.Name}
		f := o.byKind[id]
		if f == nil && len(o.families) < mostKinds {
			f = &family{familyID: id}
			o.byKind[id], o.families = f, append(o.families, f)
		}
		if f != nil {
			f.add(value.Text(), parts)
		}
	}
}

func (f *family) add(value string, parts []keyparts.Part) {
	if slices.ContainsFunc(parts, func(p keyparts.Part) bool { return p.Kind != keyparts.Word }) {
		f.values++
	}
	first := slices.IndexFunc(parts, func(p keyparts.Part) bool { return isTime(p) && !p.Format.Doubtful })
	// An epoch time decides the order before a later date does, but an id that looks like a date does not hide one.
	if doubtful := slices.IndexFunc(parts, isTime); first < 0 || parts[doubtful].Format.IsInstant() {
		first = doubtful
	}
	if first < 0 {
		return
	}
	f.timed++
	time := parts[first]
	at := slices.IndexFunc(f.formats, func(seen *formatSeen) bool { return seen.Format == time.Format })
	if at < 0 {
		at, f.formats = len(f.formats), append(f.formats, &formatSeen{Format: time.Format, example: value})
	}
	f.formats[at].add(time.Text)
	if time.Format.IsInstant() && !hasID(value, parts, first) {
		f.bare, f.bareExample = f.bare+1, value
	}
}

func (s *formatSeen) add(time string) {
	if s.count++; s.Calendar == keyparts.ShortYear {
		s.firsts |= 1 << (10*(time[0]-'0') + time[1] - '0')
		s.lasts |= 1 << (10*(time[6]-'0') + time[7] - '0')
	}
}

// hasID reports whether anything but the time could make a value unique. A word after the time could, unless it is in capitals.
func hasID(value string, parts []keyparts.Part, time int) bool {
	// ElectroDB puts the entity's name and version before the values, or after them in a clustered index.
	versioned := keyparts.Generated(value)
	for i, p := range parts {
		switch last := len(parts) - 1; {
		case i == time:
		case versioned && p.Kind == keyparts.Number && p.Marks == "_" && len(p.Text) == 1:
			versioned = false
		case p.Kind != keyparts.Word || strings.Contains(p.Text, "@"):
			return true
		case i > time && p.Text != strings.ToUpper(p.Text) && (!versioned || i != last-1):
			return true
		}
	}
	return false
}

// times lists the formats in use, the commonest first. What could be an id counts only where every value has a time.
func (f *family) times() []*formatSeen {
	seen := slices.DeleteFunc(slices.Clone(f.formats), func(s *formatSeen) bool { return s.Doubtful && f.timed < f.values })
	slices.SortStableFunc(seen, func(a, b *formatSeen) int { return b.count - a.count })
	return seen
}

func (o *order) hasTimes() bool {
	return slices.ContainsFunc(o.families, func(f *family) bool { return len(f.times()) > 0 })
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
	seen := f.times()
	if len(seen) == 0 {
		return "", ""
	}
	for _, s := range seen {
		if fault := s.fault(); fault != "" {
			return Warning, fmt.Sprintf("%s has times with %s: %s. Strings sort byte by byte, so these do not sort by time.",
				f.attribute, fault, s)
		}
	}
	// A date sorts rightly among the times of its day.
	if at := slices.IndexFunc(seen, func(s *formatSeen) bool { return s.IsInstant() }); at >= 0 {
		calendar := seen[at].Calendar
		seen = slices.DeleteFunc(seen, func(s *formatSeen) bool { return !s.IsInstant() && s.Calendar == calendar })
	}
	usual := seen[0]
	if at := slices.IndexFunc(seen, func(s *formatSeen) bool { return s.Style() != usual.Style() }); at >= 0 {
		return Warning, fmt.Sprintf("%s mixes time formats: %s (%s) and %s (%s). "+
			"Where both meet under one key, key order need not be time order, and a range can miss items.",
			f.attribute, usual, usual.Style(), seen[at], seen[at].Style())
	}
	if len(seen) > 1 && usual.IsInstant() {
		return Note, fmt.Sprintf("%s has times that differ in precision or in how they give the zone: %s and %s. "+
			"If all are in one zone, only times very close together can sort out of order.",
			f.attribute, usual, seen[1])
	}
	return "", ""
}

// fault says what keeps a format from sorting by time even on its own, or is "".
func (s *formatSeen) fault() string {
	switch {
	case s.Calendar == keyparts.YearLast || s.Calendar == keyparts.MonthName || s.Calendar == keyparts.Unpadded:
		return s.Calendar
	case s.Calendar == keyparts.ShortYear && span(s.firsts) > span(s.lasts): // years lie closer together than days
		return keyparts.YearLast
	case s.Clock == keyparts.HalfDay || s.Clock == keyparts.ShortHour:
		return s.Clock
	}
	return ""
}

func span(numbers uint64) int { return bits.Len64(numbers) - bits.TrailingZeros64(numbers) }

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
		Evidence: fmt.Sprintf("The sort key %s has a time, as in %q, and no id. "+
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
