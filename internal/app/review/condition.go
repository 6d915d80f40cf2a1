package review

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"ddblab/internal/dynamo/engine/expr"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/schema"
)

// condition is a DynamoDB expression in which names and values are written in
// place, turned into one with placeholders.
type condition struct {
	expression string
	names      map[string]string
	// values has what was written, for a filter. A key has terms instead.
	values item.Item
	filter *expr.Node
	terms  []term
	// wildcards has those of a `where`, by their text.
	wildcards map[string]*wildcard
}

// term is the part of a key condition that is about one attribute.
type term struct {
	name  string
	op    expr.Op
	slots []slot
}

// slot is a value in a key condition: fixed, or drawn from an item whose value fits the wildcard, if there is one.
type slot struct {
	placeholder, text string
	drawn             bool
	wildcard          *wildcard
}

var conditionToken = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile("\"[^\"]*\"|'[^']*'|`[^`]+`" + `|\?|:\w+|-?\d[\w.:-]*|[\pL_][\pL\pN_#.:-]*(?:\s*\()?|[^\s()<>=,]`)
})

// The fields that hold a condition.
const (
	inKey    = "key"
	inFilter = "filter"
	inWhere  = "where"
)

func parseCondition(source, field string) (*condition, error) {
	c, tag := &condition{names: map[string]string{}, wildcards: map[string]*wildcard{}}, "f"
	isKey := field == inKey
	if isKey {
		tag = "k"
	}
	var (
		slots []slot
		fault error
	)
	c.expression = conditionToken().ReplaceAllStringFunc(source, func(token string) string {
		word := strings.ToUpper(strings.TrimRight(token, "( \t\n"))
		switch first := token[0]; {
		case strings.HasSuffix(token, "(") && len(token) > 1, slices.Contains([]string{"AND", "OR", "NOT", "BETWEEN", "IN"}, word):
			return token
		case strings.ContainsRune(`"'?:-`+digits, rune(first)), word == "TRUE", word == "FALSE":
			s, value, err := parseValue(token, field)
			if s.wildcard != nil {
				c.wildcards[value.Text()] = s.wildcard
			}
			s.placeholder = fmt.Sprintf(":%s%d", tag, len(slots))
			if isKey {
				// The parser hands this back, to say which slot went where.
				value = item.String(fmt.Sprintf("%06d", len(slots)))
			}
			if err != nil && fault == nil {
				fault = err
			}
			slots, c.values = append(slots, s), c.values.With(s.placeholder, value)
			return s.placeholder
		case !isName(token) && fault == nil:
			fault = fmt.Errorf("%s is out of place; "+
				"write attribute names as they are, text in straight quotes, and an unusual name in `backticks`", token)
		}
		placeholder := fmt.Sprintf("#%s%d", tag, len(c.names))
		c.names[placeholder] = strings.Trim(token, "`")
		return placeholder
	})
	if fault != nil {
		return nil, fault
	}
	return c, c.bind(isKey, slots)
}

var plainName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("^(?:[\\pL_]|`.)") })

func isName(token string) bool { return plainName().MatchString(token) }

func parseValue(token, field string) (s slot, value item.Value, err error) {
	switch first := token[0]; {
	case first == '?' || first == ':':
		s.drawn = true
	case first == '"' || first == '\'':
		if len(token) == 1 {
			return s, value, errors.New("a quote is not closed")
		}
		written := token[1 : len(token)-1]
		if strings.Count(written, "*") > maxWildcards {
			return s, value, fmt.Errorf("text may have at most %d stars", maxWildcards)
		}
		s.text, s.wildcard = parseWildcard(written)
		if value = item.String(s.text); s.wildcard != nil {
			// DynamoDB runs a filter, so a star inside its text is only a star.
			value, s.drawn = item.String(written), field == inKey || field == inFilter && strings.HasSuffix(written, "*")
		}
	case strings.EqualFold(token, "true") || strings.EqualFold(token, "false"):
		s.text, value = token, item.Boolean(strings.EqualFold(token, "true"))
	default:
		s.text = token
		if value, err = item.Number(token); err != nil {
			return s, value, fmt.Errorf("%s is not a number; put text in quotes", token)
		}
	}
	if s.drawn && field != inKey {
		return s, value, fmt.Errorf("%s works only in `key`; give a typical value here, or use begins_with", token)
	}
	return s, value, nil
}

func (c *condition) bind(isKey bool, slots []slot) error {
	source := expr.Source{Op: "Query", Filter: &c.expression, Values: c.values}
	example := `status = "OPEN" AND total > 100`
	if isKey {
		source.Filter, source.KeyCondition, example = nil, &c.expression, `customerId = ? AND begins_with(sk, "ORDER#")`
	}
	if len(c.names) > 0 {
		source.Names = c.names
	}
	bound, err := expr.Bind(source)
	if err != nil {
		return fmt.Errorf("%s. A condition looks like `%s`", strings.TrimSuffix(c.spell(err.Error(), slots), "."), example)
	}
	c.filter = bound.Filter
	for _, parsed := range bound.Key {
		t := term{name: parsed.Name, op: parsed.Op}
		for _, value := range parsed.Values {
			at, _ := strconv.Atoi(value.Text())
			t.slots = append(t.slots, slots[at])
		}
		c.terms = append(c.terms, t)
	}
	return nil
}

var ownPlaceholder = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[#:][kf]\d+`) })

// spell puts what the user wrote back into one of the engine's messages.
func (c *condition) spell(message string, slots []slot) string {
	return ownPlaceholder().ReplaceAllStringFunc(message, func(placeholder string) string {
		if at := slices.IndexFunc(slots, func(s slot) bool { return s.placeholder == placeholder && !s.drawn }); at >= 0 {
			return slots[at].text
		} else if name, ok := c.names[placeholder]; ok {
			return name
		}
		return "?"
	})
}

// attributes lists the names in the condition, which may be nil.
func (c *condition) attributes() []string {
	if c == nil {
		return nil
	}
	names := c.filter.Attributes()
	for _, t := range c.terms {
		names = append(names, t.name)
	}
	return names
}

// fixes reports whether the key condition gives the attribute one value.
func (c *condition) fixes(key schema.Key) bool {
	return slices.ContainsFunc(c.terms, func(t term) bool { return t.name == key.Name && t.op == expr.Eq })
}

// constant reports whether every call goes to the same partition key value.
func (c *condition) constant(keys schema.Keys) bool {
	return !slices.ContainsFunc(c.terms, func(t term) bool { return t.slots[0].drawn && slices.Contains(keyNames(keys.Partition), t.name) })
}

// fits reports whether a Query on those keys can take the key condition.
func (c *condition) fits(keys schema.Keys) bool {
	var terms expr.KeyCondition
	for _, t := range c.terms {
		terms = append(terms, expr.KeyTerm{Name: t.name, Op: t.op, Values: []item.Value{standIn(kindIn(keys.All(), t.name), "")}})
	}
	_, err := terms.Match(keys.Partition, keys.Sort)
	return err == nil
}

// selects reports whether an entry can supply the drawn values, and meets the terms that are fixed.
func (c *condition) selects(entry item.Item, keys []schema.Key) bool {
	for _, t := range c.terms {
		value := valueOf(entry, t.name)
		for _, s := range t.slots {
			fixed, _ := s.value(kindIn(keys, t.name))
			switch {
			case s.wildcard != nil:
				if _, fits := s.wildcard.fill(t.op, value); !fits {
					return false
				}
			case s.drawn || t.op == expr.BeginsWith:
				if !strings.HasPrefix(value.Text(), s.text) {
					return false
				}
			case t.op == expr.Eq && !fixed.Equal(value):
				return false
			}
		}
	}
	return true
}

// fill gives the placeholders their values. A drawn range runs between the entry and the other.
func (c *condition) fill(entry, other item.Item, keys []schema.Key) (values item.Item) {
	for _, t := range c.terms {
		var filled []item.Value
		for i, s := range t.slots {
			value, _ := s.value(kindIn(keys, t.name))
			if s.drawn && entry != nil {
				value = s.draw(t.op, valueOf(entry, t.name), valueOf([]item.Item{entry, other}[i], t.name))
			}
			filled = append(filled, value)
		}
		if slices.ContainsFunc(t.slots, func(s slot) bool { return s.drawn }) {
			slices.SortFunc(filled, item.Compare)
		}
		for i, s := range t.slots {
			values = values.With(s.placeholder, filled[i])
		}
	}
	return values
}

// draw takes the offered value, unless the wildcard is inside the text: then both ends of a range share the entry's own.
func (s slot) draw(op expr.Op, own, offered item.Value) item.Value {
	if s.wildcard == nil || s.wildcard.endsOpen() {
		return offered
	}
	value, _ := s.wildcard.fill(op, own)
	return value
}

// value takes its type from the key, so that 007 stays 007 in a string.
func (s slot) value(kind item.Kind) (item.Value, error) {
	switch {
	case s.drawn:
		return standIn(kind, s.text), nil
	case kind == item.N:
		return item.Number(s.text)
	case kind == item.B:
		return item.Binary([]byte(s.text)), nil
	}
	return item.String(s.text), nil
}

// standIn is a key value for when no item supplies one.
func standIn(kind item.Kind, prefix string) item.Value {
	switch kind {
	case item.N:
		return item.Int(1)
	case item.B:
		return item.Binary([]byte(prefix + "?"))
	}
	return item.String(prefix + "?")
}

func kindIn(keys []schema.Key, name string) item.Kind {
	if at := slices.IndexFunc(keys, func(k schema.Key) bool { return k.Name == name }); at >= 0 {
		return keys[at].Kind
	}
	return item.Absent
}
