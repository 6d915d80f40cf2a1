package query

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"ddblab/internal/runtime/console/doc"
)

type function struct {
	// One word per argument, listing its types; a trailing ... repeats the last.
	signature string
	run       func(args []any) any
}

var functions = sync.OnceValue(func() map[string]function {
	return map[string]function{
		"abs":      {"number", abs},
		"avg":      {"array-number", average},
		"ceil":     {"number", func(a []any) any { return int64(math.Ceil(float(a[0]))) }},
		"floor":    {"number", func(a []any) any { return int64(math.Floor(float(a[0]))) }},
		"contains": {"array|string any", contains},
		"ends_with": {"string string", func(a []any) any {
			return strings.HasSuffix(as[string](a[0]), as[string](a[1]))
		}},
		"starts_with": {"string string", func(a []any) any {
			return strings.HasPrefix(as[string](a[0]), as[string](a[1]))
		}},
		"join": {"string array-string", func(a []any) any {
			return strings.Join(convert(as[[]any](a[1]), as[string]), as[string](a[0]))
		}},
		"keys": {"object", func(a []any) any {
			return convert(as[*doc.Object](a[0]).Members, func(m doc.Member) any { return m.Key })
		}},
		"values":    {"object", func(a []any) any { return values(a[0]) }},
		"length":    {"string|array|object", length},
		"map":       {"expref array", func(a []any) any { return convert(as[[]any](a[1]), as[step](a[0])) }},
		"max":       {"array-number|array-string", func(a []any) any { return extreme(a[0], identity, 1) }},
		"min":       {"array-number|array-string", func(a []any) any { return extreme(a[0], identity, -1) }},
		"max_by":    {"array expref", func(a []any) any { return extreme(a[0], as[step](a[1]), 1) }},
		"min_by":    {"array expref", func(a []any) any { return extreme(a[0], as[step](a[1]), -1) }},
		"merge":     {"object...", merge},
		"not_null":  {"any...", func(a []any) any { return chain(project(identity, identity), index(0))(a) }},
		"reverse":   {"array|string", reverse},
		"sort":      {"array-number|array-string", func(a []any) any { return sortBy(a[0], identity) }},
		"sort_by":   {"array expref", func(a []any) any { return sortBy(a[0], as[step](a[1])) }},
		"sum":       {"array-number", sum},
		"to_array":  {"any", toArray},
		"to_number": {"any", toNumber},
		"to_string": {"any", toString},
		"type":      {"any", func(a []any) any { return typeOf(a[0]) }},
	}
})

func call(name string, args []any) any {
	f, ok := functions()[name]
	if !ok {
		fail("Unknown function: %s()", name)
	}
	signature, variadic := strings.CutSuffix(f.signature, "...")
	params := strings.Fields(signature)
	if len(args) < len(params) || len(args) > len(params) && !variadic {
		fail("Expected %d argument(s) for function %s(), received %d", len(params), name, len(args))
	}
	for i, arg := range args {
		types := strings.Split(params[min(i, len(params)-1)], "|")
		if !slices.ContainsFunc(types, func(t string) bool { return hasType(arg, t) }) {
			fail(`In function %s(), invalid type for value: %.200s, expected one of: ['%s'], received: "%s"`,
				name, doc.Text(arg), strings.Join(types, "', '"), typeOf(arg))
		}
	}
	return f.run(args)
}

func hasType(v any, name string) bool {
	if element, ok := strings.CutPrefix(name, "array-"); ok {
		list, ok := v.([]any)
		return ok && !slices.ContainsFunc(list, func(e any) bool { return typeOf(e) != element })
	}
	return name == "any" || name == typeOf(v)
}

func convert[From, To any](list []From, f func(From) To) []To {
	converted := make([]To, len(list))
	for i, e := range list {
		converted[i] = f(e)
	}
	return converted
}

func abs(a []any) any {
	if n, ok := a[0].(int64); ok {
		return max(n, -n)
	}
	return math.Abs(float(a[0]))
}

func sum(a []any) any {
	var whole int64
	var total float64
	fractions := false
	for _, v := range as[[]any](a[0]) {
		n, ok := v.(int64)
		whole, total, fractions = whole+n, total+float(v), fractions || !ok
	}
	if fractions {
		return total
	}
	return whole
}

func average(a []any) any {
	if n := len(as[[]any](a[0])); n > 0 {
		return float(sum(a)) / float64(n)
	}
	return nil
}

func contains(a []any) any {
	if s, ok := a[0].(string); ok {
		part, ok := a[1].(string)
		return ok && strings.Contains(s, part)
	}
	return slices.ContainsFunc(as[[]any](a[0]), func(e any) bool { return equal(e, a[1]) })
}

func length(a []any) any {
	switch v := a[0].(type) {
	case string:
		return int64(utf8.RuneCountInString(v))
	case *doc.Object:
		return int64(len(v.Members))
	}
	return int64(len(as[[]any](a[0])))
}

func extreme(list any, key step, sign int) any {
	if len(as[[]any](list)) == 0 {
		return nil
	}
	return slices.MaxFunc(as[[]any](list), func(a, b any) int { return sign * order(key(a), key(b)) })
}

func sortBy(list any, key step) any {
	sorted := append([]any{}, as[[]any](list)...)
	slices.SortStableFunc(sorted, func(a, b any) int { return order(key(a), key(b)) })
	return sorted
}

func merge(a []any) any {
	merged := &doc.Object{}
	for _, o := range a {
		for _, m := range as[*doc.Object](o).Members {
			merged.Set(m.Key, m.Value)
		}
	}
	return merged
}

func reverse(a []any) any {
	if s, ok := a[0].(string); ok {
		runes := []rune(s)
		slices.Reverse(runes)
		return string(runes)
	}
	return slice([3]*int{2: new(-1)})(a[0])
}

func toArray(a []any) any {
	if typeOf(a[0]) == "array" {
		return a[0]
	}
	return a
}

func toNumber(a []any) any {
	if typeOf(a[0]) == "number" {
		return a[0]
	}
	s := strings.TrimSpace(as[string](a[0]))
	if n, err := strconv.ParseInt(s, 10, 64); err == nil {
		return n
	}
	if f, err := strconv.ParseFloat(s, 64); err == nil && !math.IsNaN(f) && !math.IsInf(f, 0) {
		return f
	}
	return nil
}

func toString(a []any) any {
	if s, ok := a[0].(string); ok {
		return s
	}
	return string(doc.JSON(a[0], doc.Style{ASCII: true}))
}
