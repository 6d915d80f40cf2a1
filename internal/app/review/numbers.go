package review

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"ddblab/internal/base/keyparts"
	"ddblab/internal/base/text"
)

// meaning is what the words before a number say about it.
type meaning int

const (
	unknown meaning = iota
	// amount and rank are there for their order. A rank has few values, as the number of a region has.
	amount
	rank
	// identity is seldom read in order, and a code never is.
	identity
	code
)

var vocabulary = map[meaning]string{
	amount: "v ver version rev revision seq sequence step stop line page chapter section part chunk episode season round lap turn " +
		"position pos index idx offset attempt score points price amount total count qty quantity bid votes likes age " +
		"month week day hour minute build release track lesson distance duration size weight balance",
	rank: "p pri prio priority rank level tier severity sev rating stars grade floor stage year status " +
		"east west north south central northeast southeast",
	identity: "id user customer cust account acct member employee emp student product tenant org device sensor friend follower author " +
		"group team company store project player patient driver vendor supplier category tag role",
	code: "sku phone tel mobile msisdn zip zipcode postcode postal postalcode isbn ean upc gtin barcode code pin hash ip shard",
}

// meaningOf goes by the last word of a name such as "user_id", "phoneNumber" or "lineno".
func meaningOf(name string) meaning {
	var words strings.Builder
	for i, r := range name {
		if i > 0 && unicode.IsUpper(r) && unicode.IsLower(rune(name[i-1])) {
			words.WriteByte(' ')
		}
		words.WriteRune(unicode.ToLower(r))
	}
	for _, word := range slices.Backward(strings.FieldsFunc(words.String(), func(r rune) bool { return !unicode.IsLetter(r) })) {
		for _, ending := range []string{"", "s", "number", "num", "no"} {
			for meaning, known := range vocabulary {
				if stem := strings.TrimSuffix(word, ending); strings.Contains(" "+known+" ", " "+stem+" ") {
					return meaning
				}
			}
		}
		if strings.HasSuffix(word, "id") && word != "paid" {
			return identity
		}
		if !slices.Contains([]string{"number", "num", "no"}, word) {
			break
		}
	}
	return unknown
}

// A place is where a number stands in the values of an attribute.
type place struct {
	attribute string
	// field counts the # marks before it. label is the word joined to it, and heading is the word before them.
	field          int
	heading, label string
	// first says that no other value comes before it, and dotted that it follows a number and a dot.
	first, dotted bool
}

func placeOf(attribute string, parts []keyparts.Part, at int) place {
	p := place{attribute: attribute, first: true}
	start := at
	for start > 0 && parts[start].Joined() && (parts[start-1].Kind == keyparts.Word || parts[start].Marks == ".") {
		if start--; parts[start].Kind == keyparts.Word {
			p.label = parts[start].Text
			break
		}
		p.dotted = true
	}
	if start > 0 && parts[start-1].Kind == keyparts.Word {
		p.heading = parts[start-1].Text
	}
	for i, part := range parts[:start+1] {
		p.field += strings.Count(part.Marks, "#")
		p.first = p.first && (i == start || part.Kind == keyparts.Word)
	}
	return p
}

// meaning asks the nearest name first. Amplify names an attribute after its fields, as in "status#score".
func (p place) meaning() meaning {
	name := ""
	if names := strings.Split(p.attribute, "#"); len(names) > 1 && p.field < len(names) {
		name = names[p.field]
	} else if p.first || p.field == 0 {
		name = p.attribute
	}
	around := cmp.Or(meaningOf(p.heading), meaningOf(name))
	if len(p.label) == 1 && around >= identity && !strings.EqualFold(p.label, "v") {
		return around // the P of "PRODUCT#P10" is no priority
	}
	if p.label == "" && strings.EqualFold(p.heading, "p") {
		return meaningOf(name) // nor need that of "p#10" be
	}
	return cmp.Or(meaningOf(p.label), around)
}

// numbers is what is seen at one place, in the neighbours whose order it decides.
type numbers struct {
	place
	// pairs counts those neighbours, steps the ones that differ by 1, and ids the ones that are not numbers.
	pairs, steps, ids int
	narrowest, widest sighting
	inversions        int
	inverted          [2]sighting
	// afterTime says that a time comes before the number. followed says that more comes after it, and beforeID that an id does.
	afterTime, followed, beforeID bool
}

// sighting is a number, and the key that it was seen in.
type sighting struct{ digits, key, partition string }

// compare takes the parts of two neighbours' values, in key order.
func (o *order) compare(attribute string, a, b []keyparts.Part, first, second sighting) {
	at := firstDifference(a, b)
	if at < 0 {
		return
	}
	x, y := a[at], b[at]
	if x.Kind == keyparts.ID || y.Kind == keyparts.ID {
		if n := o.numbersAt(placeOf(attribute, a, at).unlabelled()); n != nil {
			n.ids++
		}
	}
	if x.Kind != keyparts.Number || y.Kind != keyparts.Number || x.Marks != y.Marks || isTime(x) && isTime(y) {
		return
	}
	where := placeOf(attribute, a, at)
	if where.dotted && isFraction(a, at) && !namesVersion(where) {
		return
	}
	n := o.numbersAt(where)
	// A lone 0 among padded numbers marks a special item, such as a copy of the latest version.
	if n == nil || x.Text[0] == '0' && y.Text[0] == '0' && min(len(x.Text), len(y.Text)) == 1 {
		return
	}
	first.digits, _, _ = strings.Cut(x.Text, ".")
	second.digits, _, _ = strings.Cut(y.Text, ".")
	n.add(first, second)
	// A short number after a date may be its hour.
	long := max(len(x.Text), len(y.Text)) > 2
	ties := func(p keyparts.Part) bool { return p.Format.IsInstant() || long && isTime(p) }
	n.afterTime = n.afterTime || slices.ContainsFunc(a[:at], ties)
	if at+1 < len(a) {
		next := a[at+1]
		n.followed = n.followed || !next.Joined() && next.Marks != " "
		n.beforeID = n.beforeID || next.Kind == keyparts.ID
	}
}

func (p place) unlabelled() place {
	return place{attribute: p.attribute, field: p.field, heading: p.heading, first: p.first}
}

// isFraction tells the 25 of "1.25" from that of "1.25.0".
func isFraction(parts []keyparts.Part, at int) bool {
	dotted := func(i int) bool { return i < len(parts) && parts[i].Marks == "." && parts[i].Kind == keyparts.Number }
	third := at > 1 && dotted(at-1) && parts[at-2].Kind == keyparts.Number
	return !third && !dotted(at+1)
}

func namesVersion(p place) bool {
	name := strings.ToLower(cmp.Or(p.label, p.heading, p.attribute))
	return name == "v" || strings.HasSuffix(name, "version") || name == "section"
}

func (o *order) numbersAt(p place) *numbers {
	n := o.byPlace[p]
	if n == nil && len(o.places) < mostKinds {
		n = &numbers{place: p}
		o.byPlace[p], o.places = n, append(o.places, n)
	}
	return n
}

func (n *numbers) add(first, second sighting) {
	if n.pairs++; n.pairs == 1 {
		n.narrowest, n.widest = first, first
	}
	for _, s := range []sighting{first, second} {
		if len(s.digits) < len(n.narrowest.digits) {
			n.narrowest = s
		} else if len(s.digits) > len(n.widest.digits) {
			n.widest = s
		}
	}
	a, _ := strconv.ParseFloat(first.digits, 64)
	b, _ := strconv.ParseFloat(second.digits, 64)
	if b == a+1 {
		n.steps++
	}
	if a > b && len(first.digits) != len(second.digits) {
		if n.inversions++; n.inversions == 1 {
			n.inverted = [2]sighting{first, second}
		}
	}
}

// level is a warning where the order is likely to be used, a note where the number is more likely an id, or "".
func (n *numbers) level(m *Measure) Level {
	const countDigits, amountDigits, fewPairs = 3, 7, 20
	narrowest, widest := len(n.narrowest.digits), len(n.widest.digits)
	if narrowest == widest {
		return ""
	}
	meaning := n.meaning()
	if meaning == amount || meaning == rank {
		return Warning
	}
	// Some random ids have only digits, and a number after a time only breaks ties.
	around := m.order.byPlace[n.unlabelled()]
	if meaning == code || n.afterTime || narrowest > amountDigits || around != nil && around.ids > n.pairs {
		return ""
	}
	// A count has few gaps, though a few keys cannot show that.
	outgrown := narrowest > 1 && n.narrowest.digits[0] == '0'
	catalogued := len(n.label) > 1 && n.label == strings.ToUpper(n.label) && strings.Contains(n.widest.key, n.label+"-")
	counts := outgrown || 2*n.steps >= n.pairs || n.pairs < fewPairs && widest <= countDigits && !catalogued
	// A number that leads a key, and is not what makes it unique, is there for its order.
	bare := n.heading == "" && n.label == ""
	leads := n.first && widest <= amountDigits && (n.beforeID || bare && (n.followed || m.index != nil))
	switch {
	case meaning == unknown && (leads || counts):
		return Warning
	case n.inversions > 0 || meaning == unknown:
		return Note
	}
	return ""
}

func (r *Report) unpaddedNumbers(m *Measure) {
	var worst *numbers
	var level Level
	for _, n := range m.order.places {
		l := n.level(m)
		if l.rank() > level.rank() || l != "" && l == level && n.inversions > worst.inversions {
			worst, level = n, l
		}
	}
	if worst == nil {
		return
	}
	r.find(m, Finding{
		Rule: "unpadded-number", Level: level, Lab: "sort-keys", Evidence: worst.evidence(),
		Remedy: "If anything relies on this order, or asks for a range, " +
			"pad the number with zeros to a fixed width or use a key of type N. If it is only an id, leave it.",
	})
}

func (n *numbers) evidence() string {
	if first, second := n.inverted[0], n.inverted[1]; n.inversions > 0 {
		return fmt.Sprintf("Under the key %q, %q sorts before %q, because strings sort byte by byte. "+
			"Numbers step backwards like this in %s.",
			first.partition, first.key, second.key, text.Plural(n.inversions, "place"))
	}
	width := len(n.narrowest.digits)
	return fmt.Sprintf("The numbers in %q and %q differ in width. Strings sort byte by byte, so %s will sort after %s.",
		n.narrowest.key, n.widest.key, "2"+strings.Repeat("0", width-1), "1"+strings.Repeat("0", len(n.widest.digits)-1))
}
