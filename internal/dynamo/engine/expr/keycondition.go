package expr

import (
	"slices"

	"ddblab/internal/dynamo/engine/item"
)

// Limits on the bytes of a key's values, summed over its attributes.
const (
	MaxPartitionKeySize = 2048
	MaxSortKeySize      = 1024
)

// KeyAttr is an attribute of a table's or index's key.
type KeyAttr struct {
	Name string
	Kind item.Kind
}

// KeyTerm is a condition on one attribute: Eq, Lt, Le, Gt, Ge or BeginsWith
// with one value, or Between with two.
type KeyTerm struct {
	Name   string
	Op     Op
	Values []item.Value
}

// KeyCondition is a bound KeyConditionExpression: terms on different
// attributes, which must all hold.
type KeyCondition []KeyTerm

// KeyRange is a key condition laid against a key schema.
type KeyRange struct {
	Partition []item.Value // in the schema's order
	Sort      []KeyTerm    // on the leading sort attributes; all but the last are Eq
}

// Attributes returns the attributes that the terms are on.
func (k KeyCondition) Attributes() []string {
	var names []string
	for _, term := range k {
		names = append(names, term.Name)
	}
	return names
}

func (k KeyCondition) find(name string) (KeyTerm, bool) {
	if i := slices.IndexFunc(k, func(t KeyTerm) bool { return t.Name == name }); i >= 0 {
		return k[i], true
	}
	return KeyTerm{}, false
}

func keyCondition(root *Node) (KeyCondition, error) {
	parts := root.Split(And)
	terms := make(KeyCondition, 0, len(parts))
	for _, part := range parts {
		term, err := part.KeyTerm()
		if err != nil {
			return nil, err
		}
		if _, repeated := terms.find(term.Name); repeated {
			return nil, item.Invalidf("KeyConditionExpressions must only contain one condition per key")
		}
		terms = append(terms, term)
	}
	return terms, nil
}

// KeyTerm returns the condition as a term of a key condition, or the reason
// why it cannot be one.
func (n *Node) KeyTerm() (KeyTerm, error) {
	const invalid = "Invalid condition in KeyConditionExpression: "
	switch n.Op {
	case Eq, Lt, Le, Gt, Ge:
	case Between, BeginsWith:
		if first := n.Args[0].Op; first != Attribute && first != Size {
			return KeyTerm{}, item.Invalidf(invalid+"%s operator must have the key attribute as its first operand", n.Op)
		}
	default:
		return KeyTerm{}, item.Invalidf("Invalid operator used in KeyConditionExpression: %s", n.Op)
	}
	term := KeyTerm{Op: n.Op}
	for i, arg := range n.Args {
		switch {
		case arg.Op == Constant:
			term.Values = append(term.Values, arg.Value)
		case arg.Op != Attribute:
			return KeyTerm{}, item.Invalidf("KeyConditionExpressions cannot contain nested operations")
		case term.Name != "":
			return KeyTerm{}, item.Invalidf(invalid + "Multiple attribute names used in one condition")
		case len(arg.Path) > 1:
			return KeyTerm{}, item.Invalidf("KeyConditionExpressions cannot have conditions on nested attributes")
		case i > 0:
			term.Name, term.Op = arg.Path[0].Name, n.Op.Mirror()
		default:
			term.Name = arg.Path[0].Name
		}
	}
	if term.Name == "" {
		return KeyTerm{}, item.Invalidf(invalid + "No key attribute specified")
	}
	return term, nil
}

// Match checks the condition against a key schema. Every partition attribute
// needs an equality. The sort attributes used must be the leading ones, and only
// the last of them may take a range.
func (k KeyCondition) Match(partition, sort []KeyAttr) (KeyRange, error) {
	if len(k) > 2 && len(partition) == 1 && len(sort) <= 1 {
		return KeyRange{}, item.Invalidf("Conditions can be of length 1 or 2 only")
	}
	r := KeyRange{Partition: make([]item.Value, 0, len(partition))}
	partitionSize, sortSize := 0, 0
	for _, attr := range partition {
		term, size, err := k.termFor(attr)
		if err != nil {
			return KeyRange{}, err
		}
		if term.Op != Eq {
			return KeyRange{}, notSupported()
		}
		r.Partition, partitionSize = append(r.Partition, term.Values[0]), partitionSize+size
	}
	for i := range len(k) - len(partition) {
		if i == len(sort) || i > 0 && r.Sort[i-1].Op != Eq {
			return KeyRange{}, notSupported()
		}
		term, size, err := k.termFor(sort[i])
		if err != nil {
			return KeyRange{}, err
		}
		r.Sort, sortSize = append(r.Sort, term), sortSize+size
	}
	return r, CheckKeySizes(partitionSize, sortSize)
}

// CheckKeySizes refuses a key whose partition or sort values are too long.
func CheckKeySizes(partition, sort int) error {
	switch {
	case partition > MaxPartitionKeySize:
		return item.Invalidf(item.InvalidParameter+"Size of hashkey has exceeded the maximum size limit of%d bytes", MaxPartitionKeySize)
	case sort > MaxSortKeySize:
		const message = item.InvalidParameter + "Aggregated size of all range keys has exceeded the size limit of %d bytes"
		return item.Invalidf(message, MaxSortKeySize)
	}
	return nil
}

// termFor returns the term on a key attribute and the size of its longest value.
func (k KeyCondition) termFor(attr KeyAttr) (term KeyTerm, size int, err error) {
	term, found := k.find(attr.Name)
	if !found {
		return term, 0, item.Invalidf("Query condition missed key schema element: %s", attr.Name)
	}
	for _, v := range term.Values {
		if v.Kind() != attr.Kind {
			return term, 0, item.Invalidf(item.InvalidParameter + "Condition parameter type does not match schema type")
		}
		if v.Text() == "" {
			what := "string"
			if attr.Kind == item.B {
				what = "binary"
			}
			return term, 0, item.Invalidf("One or more parameter values are not valid. "+
				"The AttributeValue for a key attribute cannot contain an empty %s value. Key: %s", what, attr.Name)
		}
		size = max(size, v.Size())
	}
	return term, size, nil
}

func notSupported() error { return item.Invalidf("Query key condition not supported") }
