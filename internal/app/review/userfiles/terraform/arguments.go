package terraform

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
)

// arguments are those of a resource or of a nested block. A value is text, nil, a []any, a map[string]any or an unknown.
// Nested blocks are lists of maps, as Terraform's JSON has them.
type arguments = map[string]any

// unknown stands for a value that cannot be resolved, and says why.
type unknown struct{ why string }

// reader reads arguments, and keeps the first reason why one could not be read.
type reader struct{ err error }

func (r *reader) fail(name string, value any, wanted string) {
	if r.err != nil {
		return
	}
	if u, ok := value.(unknown); ok {
		r.err = fmt.Errorf("its %s is not known: %s", name, u.why)
	} else {
		r.err = fmt.Errorf("its %s is not %s", name, wanted)
	}
}

func (r *reader) text(from arguments, name string) string {
	s, ok := from[name].(string)
	if !ok && from[name] != nil {
		r.fail(name, from[name], "a string")
	}
	return s
}

func (r *reader) number(from arguments, name string) int64 {
	s := r.text(from, name)
	n, err := strconv.ParseInt(s, 10, 64)
	if err != nil && s != "" {
		r.fail(name, s, "a whole number")
	}
	return n
}

func (r *reader) texts(from arguments, name string) []string {
	return listOf[string](r, from, name, "a list of strings")
}

func (r *reader) blocks(from arguments, name string) []arguments {
	if one, ok := from[name].(arguments); ok {
		return []arguments{one}
	}
	return listOf[arguments](r, from, name, "a list of blocks")
}

// block returns the only block of its kind, or nil.
func (r *reader) block(from arguments, name string) arguments {
	if all := r.blocks(from, name); len(all) > 0 {
		return all[0]
	}
	return nil
}

func listOf[T any](r *reader, from arguments, name, wanted string) (all []T) {
	list, ok := from[name].([]any)
	if !ok && from[name] != nil {
		r.fail(name, from[name], wanted)
	}
	for _, element := range list {
		if one, ok := element.(T); ok {
			all = append(all, one)
		} else {
			r.fail(name, element, wanted)
		}
	}
	return all
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
