package expr

import (
	"strings"
	"unicode/utf16"

	"ddblab/internal/dynamo/engine/item"
)

// Eval reports whether an item meets a condition; every item meets a nil one.
// A comparison with a missing attribute or across types is false, except <>.
func (n *Node) Eval(it item.Item) bool {
	if n == nil {
		return true
	}
	switch n.Op {
	case And:
		return n.Args[0].Eval(it) && n.Args[1].Eval(it)
	case Or:
		return n.Args[0].Eval(it) || n.Args[1].Eval(it)
	case Not:
		return !n.Args[0].Eval(it)
	}

	subject := n.Args[0].read(it)
	if subject.Kind() == item.Absent {
		return n.Op == NotExists || n.Op == Ne
	}
	switch n.Op {
	case Exists, NotExists:
		return n.Op == Exists
	case Between:
		return holds(Ge, subject, n.Args[1].read(it)) && holds(Le, subject, n.Args[2].read(it))
	case In:
		for _, choice := range n.Args[1:] {
			if item.Equal(subject, choice.read(it)) {
				return true
			}
		}
		return false
	default:
		return holds(n.Op, subject, n.Args[1].read(it))
	}
}

// holds applies a comparison or a test of two operands.
func holds(op Op, a, b item.Value) bool {
	switch op {
	case Eq:
		return item.Equal(a, b)
	case Ne:
		return !item.Equal(a, b)
	case HasType:
		return a.Kind().String() == b.Text()
	case BeginsWith:
		return bothText(a, b) && strings.HasPrefix(a.Text(), b.Text())
	case Contains:
		return a.Has(b) || bothText(a, b) && strings.Contains(a.Text(), b.Text())
	}
	if a.Kind() != b.Kind() || !a.Kind().IsKey() {
		return false
	}
	switch order := item.Compare(a, b); {
	case order < 0:
		return op == Lt || op == Le
	case order > 0:
		return op == Gt || op == Ge
	default:
		return op == Le || op == Ge
	}
}

func bothText(a, b item.Value) bool {
	return a.Kind() == b.Kind() && (a.Kind() == item.S || a.Kind() == item.B)
}

// read returns the value of a condition's operand, or Absent.
func (n *Node) read(it item.Item) item.Value {
	switch n.Op {
	case Attribute:
		return n.Path.Get(it)
	case Size:
		return sizeOf(n.Args[0].read(it))
	default:
		return n.Value
	}
}

func sizeOf(v item.Value) item.Value {
	length := 0
	switch v.Kind() {
	case item.Absent, item.N, item.Bool, item.Null:
		return item.Value{}
	case item.S:
		for _, r := range v.Text() { // the service counts UTF-16 code units, not the stored bytes
			length += utf16.RuneLen(r)
		}
	case item.B:
		length = len(v.Text())
	case item.M:
		length = len(v.Fields())
	default:
		length = len(v.Elems())
	}
	return item.Int(int64(length))
}
