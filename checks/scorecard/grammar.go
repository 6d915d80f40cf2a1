package scorecard

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"ddblab/internal/base/keytime"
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
	separator = "#"
	// mostWords is how many different words in one place are still listed as a choice.
	mostWords = 6
)

// Shapes sorts the values of a key attribute by their shape. Its zero value is ready for use.
type Shapes struct{ groups map[string]*group }

type group struct {
	Grammar
	// kinds has a placeholder for each part of the value, or "" where words has what was seen.
	kinds []string
	words [][]string
}

// Add counts one value.
func (s *Shapes) Add(value item.Value) {
	parts, kinds := []string{""}, []string{"<binary>"}
	switch value.Kind() {
	case item.N:
		kinds[0] = "<N>"
	case item.S:
		parts = strings.Split(value.Text(), separator)
		kinds = make([]string, len(parts))
		for i, part := range parts {
			kinds[i] = kindOf(part)
		}
	}
	id := strings.Join(kinds, separator)
	// A leading word in capitals or before other parts names a type, so it keeps its values apart.
	if len(parts) > 1 && kinds[0] == "" && parts[0] == strings.ToUpper(parts[0]) {
		id = parts[0] + id
	}
	g := s.groups[id]
	if g == nil {
		if s.groups == nil {
			s.groups = map[string]*group{}
		}
		g = &group{Grammar{Example: value.String()}, kinds, make([][]string, len(parts))}
		s.groups[id] = g
	}
	g.Count++
	for i, part := range parts {
		if kinds[i] == "" && len(g.words[i]) <= mostWords {
			g.words[i] = lists.AppendNew(g.words[i], part)
		}
	}
}

// Grammars lists the shapes seen, the commonest first.
func (s *Shapes) Grammars() []Grammar {
	var all []Grammar
	for _, g := range s.groups {
		parts := slices.Clone(g.kinds)
		for i, words := range g.words {
			switch {
			case len(words) > mostWords:
				parts[i] = "<text>"
			case len(words) > 1:
				parts[i] = "{" + strings.Join(slices.Sorted(slices.Values(words)), "|") + "}"
			case len(words) == 1:
				parts[i] = words[0]
			}
		}
		all = append(all, Grammar{strings.Join(parts, separator), g.Count, g.Example})
	}
	slices.SortFunc(all, func(a, b Grammar) int { return cmp.Or(b.Count-a.Count, strings.Compare(a.Shape, b.Shape)) })
	return all
}

// kindOf is a placeholder for a part that varies by its nature, or "" for a word.
func kindOf(part string) string {
	_, suffix, _ := strings.Cut(part, "-")
	switch {
	case len(suffix) >= 8 && strings.Trim(suffix, "abcdef") == "":
		return "<id>" // a hexadecimal id that happens to have no digit
	case !strings.ContainsFunc(part, unicode.IsDigit):
		return ""
	case strings.Trim(part, "0123456789") == "":
		return "<number>"
	}
	switch keytime.Of(part).Style {
	case "":
		return "<id>"
	case keytime.Date, keytime.YearLast:
		return "<date>"
	}
	return "<time>"
}
