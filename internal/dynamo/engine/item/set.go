package item

import (
	"slices"
	"strings"
)

// Set returns a value of kind SS, NS or BS. As in the service, it refuses an
// empty set and a repeated member.
func Set(kind Kind, members []Value) (Value, error) {
	if len(members) == 0 {
		return Value{}, emptySetError(kind)
	}
	for _, m := range members {
		if !kind.IsSet() || m.Kind() != kind.Member() {
			return Value{}, Invalidf(InvalidParameter+"A set of type %s cannot hold a member of type %s", kind, m.Kind())
		}
	}
	sorted := sortedOnce(slices.Clone(members))
	if len(sorted) < len(members) {
		return Value{}, duplicatesError(kind, members)
	}
	return newSet(kind, sorted), nil
}

func sortedOnce(members []Value) []Value {
	slices.SortFunc(members, Compare)
	return slices.CompactFunc(members, Equal)
}

func newSet(kind Kind, sorted []Value) Value {
	s := &shape{kind: kind, elems: sorted}
	for _, m := range sorted {
		s.size += m.Size()
	}
	return Value{shape: s}
}

// Has reports whether v is a set or a list that holds member.
func (v Value) Has(member Value) bool {
	if v.Kind().IsSet() {
		_, found := slices.BinarySearchFunc(v.Elems(), member, Compare)
		return found
	}
	return slices.ContainsFunc(v.Elems(), member.Equal)
}

// Union returns the members of two sets of one kind.
func Union(a, b Value) Value {
	return newSet(a.Kind(), sortedOnce(slices.Concat(a.Elems(), b.Elems())))
}

// Difference returns the members of set a that are not in b. No set is empty,
// so it returns Absent when none is left.
func Difference(a, b Value) Value {
	left := slices.DeleteFunc(slices.Clone(a.Elems()), b.Has)
	if len(left) == 0 {
		return Value{}
	}
	return newSet(a.Kind(), left)
}

// The grammar and spacing of these messages are the service's.
func emptySetError(kind Kind) error {
	switch kind {
	case NS:
		return Invalidf(InvalidParameter + "An number set  may not be empty")
	case BS:
		return Invalidf(InvalidParameter + "Binary sets should not be empty")
	default:
		return Invalidf(InvalidParameter + "An string set  may not be empty")
	}
}

func duplicatesError(kind Kind, members []Value) error {
	if kind == NS {
		return Invalidf("Input collection contains duplicates")
	}
	texts := make([]string, len(members))
	for i, m := range members {
		texts[i] = m.WireText()
	}
	list := strings.Join(texts, ", ")
	if kind == BS {
		return Invalidf(InvalidParameter+"Input collection [%s]of type BS contains duplicates.", list)
	}
	return Invalidf(InvalidParameter+"Input collection [%s] contains duplicates.", list)
}
