// Package store keeps items in key order, in copy-on-write trees, and knows how
// a key is laid out. It has no notion of requests, cost or time.
package store

import (
	"cmp"
	"encoding/binary"
	"slices"
	"sort"
	"strings"

	"github.com/tidwall/btree"

	"ddblab/internal/dynamo/engine/item"
)

// degree keeps nodes small, since the first write after a clone copies a path.
const degree = 16

// Entry is an item, or an index's projection of one, at its place in a tree.
// The zero Entry stands for no item.
type Entry struct {
	Key  string
	Item item.Item
	Size int
}

// Exists reports whether the entry holds an item.
func (e Entry) Exists() bool { return e.Item != nil }

type stored struct {
	item item.Item
	size int
}

// Tree is an ordered set of entries. It is not safe for concurrent use.
type Tree struct {
	entries *btree.Map[string, stored]
	bytes   int64
	sorted  []item.Item // Sorted's last result, until the next change
}

// NewTree returns an empty tree.
func NewTree() *Tree {
	return &Tree{entries: btree.NewMap[string, stored](degree)}
}

// Clone returns an independent tree in constant time.
func (t *Tree) Clone() *Tree {
	return &Tree{entries: t.entries.Copy(), bytes: t.bytes, sorted: t.sorted}
}

// Len is the number of entries.
func (t *Tree) Len() int { return t.entries.Len() }

// Bytes is the sum of the entries' sizes.
func (t *Tree) Bytes() int64 { return t.bytes }

// Get returns the entry at key, or the zero Entry.
func (t *Tree) Get(key string) Entry {
	s, ok := t.entries.Get(key)
	if !ok {
		return Entry{}
	}
	return Entry{key, s.item, s.size}
}

// Replace takes before out of the tree and puts after in. Either may be the
// zero Entry.
func (t *Tree) Replace(before, after Entry) {
	t.sorted = nil
	if before.Exists() && before.Key != after.Key {
		gone, _ := t.entries.Delete(before.Key)
		t.bytes -= int64(gone.size)
	}
	if after.Exists() {
		gone, _ := t.entries.Set(after.Key, stored{after.Item, after.Size})
		t.bytes += int64(after.Size - gone.size)
	}
}

// AddAll puts in the entries that exist. It sorts them first, by the hashes
// alone where it can, so that neither step waits much for memory.
func (t *Tree) AddAll(entries []Entry) {
	type ranked struct{ hash, at uint32 }
	order := make([]ranked, 0, len(entries))
	for i, e := range entries {
		if e.Exists() {
			order = append(order, ranked{binary.BigEndian.Uint32([]byte(e.Key[:hashBytes])), uint32(i)})
		}
	}
	slices.SortFunc(order, func(a, b ranked) int {
		if a.hash != b.hash {
			return cmp.Compare(a.hash, b.hash)
		}
		return strings.Compare(entries[a.at].Key, entries[b.at].Key)
	})
	t.sorted = nil
	for _, r := range order {
		e := entries[r.at]
		gone, _ := t.entries.Load(e.Key, stored{e.Item, e.Size})
		t.bytes += int64(e.Size - gone.size)
	}
}

// Walk visits the entries in r until visit returns false.
func (t *Tree) Walk(r Range, backward bool, visit func(Entry) bool) {
	if !backward {
		t.entries.Ascend(r.From, func(key string, s stored) bool {
			return r.endsAfter(key) && visit(Entry{key, s.item, s.size})
		})
		return
	}
	step := func(key string, s stored) bool {
		return key == r.To || key >= r.From && visit(Entry{key, s.item, s.size})
	}
	if r.To == "" {
		t.entries.Reverse(step)
	} else {
		t.entries.Descend(r.To, step)
	}
}

// Sorted returns every item by partition key and then sort key, where Walk
// orders partitions by hash. The caller must not change the slice.
func (t *Tree) Sorted() []item.Item {
	if t.sorted != nil {
		return t.sorted
	}
	entries := make([]Entry, 0, t.Len())
	t.Walk(Range{}, false, func(e Entry) bool {
		entries = append(entries, e)
		return true
	})
	slices.SortFunc(entries, func(a, b Entry) int {
		return strings.Compare(a.Key[hashBytes:], b.Key[hashBytes:])
	})
	t.sorted = make([]item.Item, len(entries))
	for i, e := range entries {
		t.sorted[i] = e.Item
	}
	return t.sorted
}

// Replicated is a tree together with a copy of it that may have fallen behind.
type Replicated struct {
	Fresh *Tree
	// Behind is nil while the copy has every change.
	Behind *Tree
}

// Served is the tree that answers an eventually consistent read.
func (r Replicated) Served() *Tree {
	if r.Behind != nil {
		return r.Behind
	}
	return r.Fresh
}

// Clone returns an independent pair in constant time.
func (r Replicated) Clone() Replicated {
	r.Fresh = r.Fresh.Clone()
	if r.Behind != nil {
		r.Behind = r.Behind.Clone()
	}
	return r
}

// At returns the entry at a position in key order, or the zero Entry.
func (t *Tree) At(position int) Entry {
	key, s, _ := t.entries.GetAt(position)
	return Entry{key, s.item, s.size}
}

// Position counts the entries before key.
func (t *Tree) Position(key string) int {
	return sort.Search(t.Len(), func(i int) bool { return t.At(i).Key >= key })
}
