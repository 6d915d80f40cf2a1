// Package expr is DynamoDB's expression language: conditions and filters, key
// conditions, updates and projections.
//
// Bind takes all the expressions of one request. It parses each text once for
// the life of the process, fills in the request's #names and :values, and makes
// the service's checks. What it returns is immutable and ready to evaluate.
// A Writer goes the other way, from trees to text. Refusals are *item.Error.
package expr

import (
	"slices"
	"strconv"
	"strings"

	"ddblab/internal/base/lists"
	"ddblab/internal/dynamo/engine/item"
)

// Op says what a Node is.
type Op uint8

// The operators, functions and leaves of a tree.
const (
	Attribute Op = iota // the value at Node.Path
	Constant            // Node.Value

	Eq
	Ne
	Lt
	Le
	Gt
	Ge
	Plus
	Minus
	Between
	In
	And
	Or
	Not

	Exists
	NotExists
	HasType
	BeginsWith
	Contains
	Size
	IfNotExists
	ListAppend

	// The actions of an update. The first argument is the attribute to change.
	Set
	Remove
	Add
	Delete

	// Sequence is the root of an update, holding its actions, or of a
	// projection, holding its attributes.
	Sequence
)

var opNames = [...]string{
	Eq: "=", Ne: "<>", Lt: "<", Le: "<=", Gt: ">", Ge: ">=", Plus: "+", Minus: "-",
	Between: "BETWEEN", In: "IN", And: "AND", Or: "OR", Not: "NOT",
	Exists: "attribute_exists", NotExists: "attribute_not_exists", HasType: "attribute_type",
	BeginsWith: "begins_with", Contains: "contains", Size: "size",
	IfNotExists: "if_not_exists", ListAppend: "list_append",
	Set: "SET", Remove: "REMOVE", Add: "ADD", Delete: "DELETE", Sequence: "",
}

// String returns the operator as it is written in an expression.
func (op Op) String() string { return opNames[op] }

// Lookup returns the Op from first to last that is written as name.
func Lookup(name string, first, last Op) (Op, bool) {
	i := slices.Index(opNames[first:last+1], name)
	return first + Op(max(i, 0)), i >= 0
}

// IsComparison reports whether op is one of = <> < <= > >=.
func (op Op) IsComparison() bool { return Eq <= op && op <= Ge }

// IsTest reports whether op is a function that gives true or false.
func (op Op) IsTest() bool { return Exists <= op && op <= Contains }

func (op Op) isFunction() bool { return Exists <= op && op <= ListAppend }

// Arity returns the number of arguments that a function takes.
func (op Op) Arity() int {
	if op == Exists || op == NotExists || op == Size {
		return 1
	}
	return 2
}

// Mirror returns the comparison that means the same with its operands swapped.
func (op Op) Mirror() Op {
	switch op {
	case Lt:
		return Gt
	case Le:
		return Ge
	case Gt:
		return Lt
	case Ge:
		return Le
	default:
		return op
	}
}

// Node is one part of an expression.
type Node struct {
	Op    Op
	Path  Path       // of an Attribute
	Value item.Value // of a Constant
	Args  []*Node    // of anything else

	placeholder string // of a Constant that is not yet bound
}

// Attr returns the node that reads a path.
func Attr(path ...Step) *Node { return &Node{Op: Attribute, Path: path} }

// Const returns the node for a value.
func Const(v item.Value) *Node { return &Node{Op: Constant, Value: v} }

// Call returns the node that applies an operator, function or action.
func Call(op Op, args ...*Node) *Node { return &Node{Op: op, Args: args} }

// List returns a Sequence of actions or attributes, or nil for none.
func List(nodes ...*Node) *Node {
	if len(nodes) == 0 {
		return nil
	}
	return Call(Sequence, nodes...)
}

// Join combines conditions with And or Or, leaving out nil ones. It returns nil for none.
func Join(op Op, conditions ...*Node) *Node {
	var joined *Node
	for _, c := range conditions {
		if joined == nil {
			joined = c
		} else if c != nil {
			joined = Call(op, joined, c)
		}
	}
	return joined
}

// Split undoes Join: it returns the operands of a chain of And or of Or.
func (n *Node) Split(op Op) []*Node { return n.appendSplit(make([]*Node, 0, 2), op) }

func (n *Node) appendSplit(parts []*Node, op Op) []*Node {
	switch {
	case n == nil:
		return parts
	case n.Op == op:
		return n.Args[1].appendSplit(n.Args[0].appendSplit(parts, op), op)
	default:
		return append(parts, n)
	}
}

// Attributes returns the top-level attributes that the tree mentions, once
// each, in order of appearance.
func (n *Node) Attributes() []string { return n.appendAttributes(nil) }

func (n *Node) appendAttributes(names []string) []string {
	if n == nil {
		return names
	}
	if n.Op == Attribute {
		return lists.AppendNew(names, n.Path[0].Name)
	}
	for _, arg := range n.Args {
		names = arg.appendAttributes(names)
	}
	return names
}

// Step is a map key or, when Name is empty, a list index.
type Step struct {
	Name  string
	Index int
}

func (s Step) isIndex() bool { return s.Name == "" }

// Path leads from a top-level attribute to a value inside it.
type Path []Step

// Get returns the value at the path, or Absent.
func (p Path) Get(it item.Item) item.Value {
	v, _ := it.Get(p[0].Name)
	for _, step := range p[1:] {
		switch {
		case !step.isIndex():
			v, _ = v.Fields().Get(step.Name)
		case v.Kind() == item.L && step.Index < len(v.Elems()):
			v = v.Elems()[step.Index]
		default:
			return item.Value{}
		}
	}
	return v
}

// String shows the path as the service's messages do: [a, b, [0]].
func (p Path) String() string {
	parts := make([]string, len(p))
	for i, step := range p {
		parts[i] = step.Name
		if step.isIndex() {
			parts[i] = "[" + strconv.Itoa(step.Index) + "]"
		}
	}
	return "[" + strings.Join(parts, ", ") + "]"
}
