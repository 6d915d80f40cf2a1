package query

import (
	"cmp"
	"slices"

	"ddblab/internal/runtime/console/doc"
)

func identity(v any) any { return v }

func chain(first, second step) step { return func(v any) any { return second(first(v)) } }

func each(steps []step, v any) []any {
	results := make([]any, len(steps))
	for i, s := range steps {
		results[i] = s(v)
	}
	return results
}

func field(name string) step {
	return func(v any) any {
		if o, ok := v.(*doc.Object); ok {
			return o.Get(name)
		}
		return nil
	}
}

func values(v any) any {
	o, ok := v.(*doc.Object)
	if !ok {
		return nil
	}
	list := make([]any, len(o.Members))
	for i, m := range o.Members {
		list[i] = m.Value
	}
	return list
}

// onList makes a step that gives null for anything but a list.
func onList(f func([]any) any) step {
	return func(v any) any {
		if list, ok := v.([]any); ok {
			return f(list)
		}
		return nil
	}
}

func project(source, element step) step {
	return chain(source, onList(func(list []any) any {
		results := []any{}
		for _, e := range list {
			if r := element(e); r != nil {
				results = append(results, r)
			}
		}
		return results
	}))
}

func flatten(v any) any {
	list, ok := v.([]any)
	if !ok {
		return nil
	}
	flat := []any{}
	for _, e := range list {
		if inner, ok := e.([]any); ok {
			flat = append(flat, inner...)
		} else {
			flat = append(flat, e)
		}
	}
	return flat
}

func index(n int) step {
	return onList(func(list []any) any {
		if n >= len(list) || n < -len(list) {
			return nil
		}
		return list[(n+len(list))%len(list)]
	})
}

func slice(bounds [3]*int) step {
	return onList(func(list []any) any {
		stride := *cmp.Or(bounds[2], new(1))
		if stride == 0 {
			fail("slice step cannot be zero")
		}
		low, high := 0, len(list)
		ends := [2]int{low, high}
		if stride < 0 {
			low, high = -1, len(list)-1
			ends = [2]int{high, low}
		}
		for i, bound := range bounds[:2] {
			if bound != nil && *bound < 0 {
				ends[i] = max(*bound+len(list), low)
			} else if bound != nil {
				ends[i] = min(*bound, high)
			}
		}
		part := []any{}
		for i := ends[0]; cmp.Compare(ends[1], i) == cmp.Compare(stride, 0); i += stride {
			part = append(part, list[i])
		}
		return part
	})
}

func truthy(v any) bool {
	switch v := v.(type) {
	case bool:
		return v
	case string:
		return v != ""
	case []any:
		return len(v) > 0
	case *doc.Object:
		return len(v.Members) > 0
	}
	return v != nil
}

func typeOf(v any) string {
	switch v.(type) {
	case bool:
		return "boolean"
	case string:
		return "string"
	case int64, float64:
		return "number"
	case []any:
		return "array"
	case *doc.Object:
		return "object"
	case step:
		return "expref"
	}
	return "null"
}

func float(v any) float64 {
	if n, ok := v.(int64); ok {
		return float64(n)
	}
	f, _ := v.(float64)
	return f
}

func equal(a, b any) bool {
	if typeOf(a) != typeOf(b) {
		return false
	}
	switch a := a.(type) {
	case []any:
		return slices.EqualFunc(a, as[[]any](b), equal)
	case *doc.Object:
		return slices.EqualFunc(a.Sorted(), as[*doc.Object](b).Sorted(), func(x, y doc.Member) bool {
			return x.Key == y.Key && equal(x.Value, y.Value)
		})
	case int64, float64:
		return order(a, b) == 0
	case step:
		return false
	}
	return a == b
}

// as converts a value whose type has been checked.
func as[T any](v any) T {
	t, _ := v.(T)
	return t
}

func ordered(v any) bool { return typeOf(v) == "number" || typeOf(v) == "string" }

func order(a, b any) int {
	if !ordered(a) || typeOf(a) != typeOf(b) {
		fail("cannot order %s and %s; DynamoDB sends numbers as strings, so use to_number(total.N)", typeOf(a), typeOf(b))
	}
	if s, ok := a.(string); ok {
		return cmp.Compare(s, as[string](b))
	}
	return cmp.Or(cmp.Compare(float(a), float(b)), exactOrder(a, b))
}

// exactOrder separates whole numbers too large for a float to tell apart.
func exactOrder(a, b any) int {
	x, xWhole := a.(int64)
	if y, yWhole := b.(int64); xWhole && yWhole {
		return cmp.Compare(x, y)
	}
	return 0
}

func compare(op string, a, b any) any {
	switch {
	case op == "==" || op == "!=":
		return equal(a, b) == (op == "==")
	case !ordered(a) || !ordered(b):
		return nil
	}
	c := order(a, b)
	return c < 0 && op[0] == '<' || c > 0 && op[0] == '>' || c == 0 && len(op) == 2
}
