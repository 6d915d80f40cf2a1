package item

import (
	"slices"
	"strings"
)

// Attr is a named value.
type Attr struct {
	Name  string
	Value Value
}

// Item is a set of attributes sorted by name. It is never changed once shared.
// A nil Item means no item; an item without attributes is Item{}.
type Item []Attr

// New returns an item of the given attributes. Of two with one name, the later wins.
func New(attrs ...Attr) Item { return normalize(append(make(Item, 0, len(attrs)), attrs...)) }

// normalize sorts in place and drops all but the last of each name.
func normalize(it Item) Item {
	slices.SortStableFunc(it, func(a, b Attr) int { return strings.Compare(a.Name, b.Name) })
	kept := it[:0]
	for i, a := range it {
		if i+1 == len(it) || it[i+1].Name != a.Name {
			kept = append(kept, a)
		}
	}
	return kept
}

func (it Item) search(name string) (int, bool) {
	return slices.BinarySearchFunc(it, name, func(a Attr, name string) int { return strings.Compare(a.Name, name) })
}

// Get returns the attribute with the given name.
func (it Item) Get(name string) (Value, bool) {
	// Most names differ in length, so walking a small item beats a search.
	const small = 24
	if len(it) > small {
		if i, found := it.search(name); found {
			return it[i].Value, true
		}
		return Value{}, false
	}
	for i := range it {
		if it[i].Name == name {
			return it[i].Value, true
		}
	}
	return Value{}, false
}

// With returns a copy of the item with one attribute set.
func (it Item) With(name string, v Value) Item {
	i, found := it.search(name)
	after := it[i:]
	if found {
		after = after[1:]
	}
	return slices.Concat(it[:i], Item{{name, v}}, after)
}

// Without returns the item less one attribute.
func (it Item) Without(name string) Item {
	i, found := it.search(name)
	if !found {
		return it
	}
	return append(append(make(Item, 0, len(it)-1), it[:i]...), it[i+1:]...)
}

// Pick returns those of the named attributes that the item has.
func (it Item) Pick(names []string) Item {
	picked := make(Item, 0, min(len(names), len(it)))
	for _, a := range it {
		if slices.Contains(names, a.Name) {
			picked = append(picked, a)
		}
	}
	return picked
}

// Size returns the bytes of the item's names and values, on which capacity is charged.
func (it Item) Size() int {
	size := 0
	for i := range it {
		size += len(it[i].Name) + it[i].Value.Size()
	}
	return size
}

// Depth returns the depth of the deepest attribute.
func (it Item) Depth() int {
	depth := 0
	for i := range it {
		depth = max(depth, it[i].Value.Depth())
	}
	return depth
}

// Equal reports whether two items have the same attributes.
func (it Item) Equal(other Item) bool {
	return slices.EqualFunc(it, other, func(a, b Attr) bool { return a.Name == b.Name && Equal(a.Value, b.Value) })
}
