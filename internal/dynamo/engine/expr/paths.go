package expr

import (
	"cmp"
	"slices"
	"strings"

	"ddblab/internal/dynamo/engine/item"
)

// branch is a node in the tree of the paths that a projection selects or an
// update changes. No path leads through another, so each ends at a leaf.
type branch struct {
	step     Step
	children []*branch // all names or all indexes, in order
	first    *Node     // the attribute or action that made this branch
}

func (b *branch) isLeaf() bool { return len(b.children) == 0 }

// container returns the kind of value that the children are found in.
func (b *branch) container() item.Kind {
	if b.children[0].step.isIndex() {
		return item.L
	}
	return item.M
}

// target returns the path of an attribute, or the one that an action changes.
func (n *Node) target() Path {
	if n.Op == Attribute {
		return n.Path
	}
	return n.Args[0].Path
}

func newPathTree(nodes []*Node) (*branch, error) {
	root := &branch{children: make([]*branch, 0, len(nodes))}
	for _, n := range nodes {
		if err := root.insert(n); err != nil {
			return nil, err
		}
	}
	return root, nil
}

func (b *branch) insert(n *Node) error {
	clash := func(how string, with *branch) error {
		return item.Invalidf("Two document paths %s with each other; must remove or rewrite one of these paths; path one: %s, path two: %s",
			how, with.first.target(), n.target())
	}
	path := n.target()
	for depth, step := range path {
		if !b.isLeaf() && b.children[0].step.isIndex() != step.isIndex() {
			return clash("conflict", b)
		}
		i, found := slices.BinarySearchFunc(b.children, step, func(child *branch, s Step) int {
			return cmp.Or(strings.Compare(child.step.Name, s.Name), cmp.Compare(child.step.Index, s.Index))
		})
		if !found {
			b.children = slices.Insert(b.children, i, &branch{step: step, first: n})
		}
		b = b.children[i]
		if found && (b.isLeaf() || depth == len(path)-1) {
			return clash("overlap", b)
		}
	}
	return nil
}

// selectFields returns the parts of an item or map that the children lead to.
func (b *branch) selectFields(fields item.Item) item.Item {
	selected := make(item.Item, 0, min(len(b.children), len(fields)))
	for _, child := range b.children {
		v, _ := fields.Get(child.step.Name)
		if v = child.selectFrom(v); v.Kind() != item.Absent {
			selected = append(selected, item.Attr{Name: child.step.Name, Value: v})
		}
	}
	return selected
}

// selectFrom returns Absent where no path finds anything. List elements close up.
func (b *branch) selectFrom(v item.Value) item.Value {
	switch {
	case b.isLeaf():
		return v
	case v.Kind() != b.container():
	case v.Kind() == item.M:
		if fields := b.selectFields(v.Fields()); len(fields) > 0 {
			return item.Map(fields)
		}
	default:
		var elems []item.Value
		for _, child := range b.children {
			if child.step.Index < len(v.Elems()) {
				elems = appendPresent(elems, child.selectFrom(v.Elems()[child.step.Index]))
			}
		}
		if len(elems) > 0 {
			return item.List(elems)
		}
	}
	return item.Value{}
}

func appendPresent(elems []item.Value, v item.Value) []item.Value {
	if v.Kind() == item.Absent {
		return elems
	}
	return append(elems, v)
}

// Projection is a bound ProjectionExpression.
type Projection struct {
	root  *Node
	paths *branch
}

// Apply returns the selected parts of an item: all of it for a nil projection,
// and an empty item if none is there.
func (p *Projection) Apply(it item.Item) item.Item {
	if p == nil || it == nil {
		return it
	}
	return p.paths.selectFields(it)
}

// Attributes returns the top-level attributes that the projection selects from.
func (p *Projection) Attributes() []string {
	if p == nil {
		return nil
	}
	return p.root.Attributes()
}
