package scorecard

import (
	"cmp"
	"slices"
	"strings"

	"ddblab/internal/base/keyparts"
	"ddblab/internal/base/lists"
	"ddblab/internal/dynamo/engine/item"
)

// Grammar is a shape that key values share, such as "STATUS#{PAID|PENDING}#<number>".
type Grammar struct {
	Shape   string `json:"shape"`
	Count   int    `json:"count"`
	Example string `json:"example"`
}

const (
	// mostWords is how many different words in one place are still listed as a choice.
	mostWords = 6
	// mostGroups bounds the shapes kept of free text. Further values count as anyText.
	mostGroups = 200
	anyText    = "<text>"
)

// Shapes sorts the values of a key attribute by their shape. Its zero value is ready for use.
type Shapes struct {
	groups map[string]*group
	// A partition key's values come in runs, so the last is remembered.
	last      item.Value
	lastGroup *group
	// parts and id are used again for each value.
	parts []keyparts.Part
	id    []byte
}

type group struct {
	Grammar
	slots []slot
}

// A slot is one part of the values in a group.
type slot struct {
	marks string
	// placeholder is "" for a word.
	placeholder string
	words       []string
	// label starts all of the words, as "name_" does.
	label string
	// undated says that some number is not a date such as 20270415.
	undated bool
}

// Add counts one value.
func (s *Shapes) Add(value item.Value) {
	switch {
	case s.lastGroup != nil && value.Equal(s.last):
	case value.Kind() == item.S:
		s.lastGroup = s.addText(value)
	case value.Kind() == item.N:
		s.lastGroup = s.whole("<N>", value)
	default:
		s.lastGroup = s.whole("<binary>", value)
	}
	s.last = value
	s.lastGroup.Count++
}

// whole finds the group of values that are not split.
func (s *Shapes) whole(placeholder string, example item.Value) *group {
	if g := s.groups[placeholder]; g != nil {
		return g
	}
	return s.start(placeholder, example, []slot{{placeholder: placeholder}})
}

func (s *Shapes) start(id string, example item.Value, slots []slot) *group {
	if s.groups == nil {
		s.groups = map[string]*group{}
	}
	s.groups[id] = &group{Grammar{Example: example.String()}, slots}
	return s.groups[id]
}

func (s *Shapes) addText(value item.Value) *group {
	s.parts, s.id = keyparts.Append(s.parts[:0], value.Text()), s.id[:0]
	// A leading word in capitals names a type, as ElectroDB's does, so it keeps its values apart.
	name := keyparts.Type(value.Text())
	if len(s.parts) > 1 && (keyparts.Generated(name) || name == strings.ToUpper(name)) {
		s.id = append(s.id, name...)
	}
	for _, part := range s.parts {
		s.id = append(append(append(s.id, 0), part.Marks...), placeholder(part)...)
	}
	g := s.groups[string(s.id)]
	if g == nil && len(s.groups) >= mostGroups {
		return s.whole(anyText, value)
	}
	if g == nil {
		slots := make([]slot, len(s.parts))
		for i, part := range s.parts {
			slots[i] = slot{marks: part.Marks, placeholder: placeholder(part), label: part.Text[:strings.IndexByte(part.Text, '_')+1]}
		}
		g = s.start(string(s.id), value, slots)
	}
	for i, part := range s.parts {
		g.slots[i].add(part)
	}
	return g
}

func (s *slot) add(part keyparts.Part) {
	if len(s.words) <= mostWords {
		s.words = lists.AppendNew(s.words, part.Text)
	}
	if !strings.HasPrefix(part.Text, s.label) {
		s.label = ""
	}
	s.undated = s.undated || part.Format.Calendar != keyparts.Compact || part.Format.IsInstant()
}

// Grammars lists the shapes seen, the commonest first.
func (s *Shapes) Grammars() []Grammar {
	var all []Grammar
	for _, g := range s.groups {
		var shape strings.Builder
		for i, slot := range g.slots {
			shape.WriteString(slot.marks + slot.shape(i == 0, keyparts.Generated(g.Example)))
		}
		all = append(all, Grammar{shape.String(), g.Count, g.Example})
	}
	slices.SortFunc(all, func(a, b Grammar) int {
		return cmp.Or(b.Count-a.Count, strings.Compare(a.Shape, b.Shape), strings.Compare(a.Example, b.Example))
	})
	return all
}

func (s *slot) shape(first, generated bool) string {
	// A digit that never changes belongs to a name: "v2", or ElectroDB's "order_1".
	switch named := len(s.words) == 1 && len(s.words[0]) == 1 && (s.marks == "" && !first || s.marks == "_" && generated); {
	case named || s.placeholder == "" && len(s.words) == 1:
		return s.words[0]
	case s.placeholder == "<number>" && !s.undated:
		return "<date>"
	case s.placeholder != "":
		return s.placeholder
	case len(s.words) > mostWords:
		return s.label + anyText
	}
	return "{" + strings.Join(slices.Sorted(slices.Values(s.words)), "|") + "}"
}

// placeholder stands for a part that varies by its nature, and is "" for a word.
func placeholder(part keyparts.Part) string {
	switch {
	case part.Kind == keyparts.Word:
		return ""
	case part.Kind == keyparts.Number:
		return "<number>"
	case part.Kind == keyparts.ID:
		return "<id>"
	case part.Format.IsInstant():
		return "<time>"
	}
	return "<date>"
}
