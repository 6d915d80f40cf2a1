package review

import (
	"fmt"
	"slices"

	"ddblab/internal/base/lists"
	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/expr"
	"ddblab/internal/dynamo/engine/item"
)

// checkTypes refuses a condition that compares an attribute with a type that it has in no item.
// DynamoDB would take it and match nothing, so every figure that followed would be wrong.
func (p *Patterns) checkTypes(e tables, one *plan) {
	c, field := one.where, inWhere
	if one.filter != nil {
		c, field = one.filter, inFilter
	}
	if c != nil {
		fault := typeFault(c.filter, func(n *expr.Node) []item.Kind { return kindsOf(e, one.table.Name, n) })
		p.file.Expect(fault == "", one.at+"."+field, "%s", fault)
	}
}

// kindsOf lists the types that an operand has. NULL stands for no value, and so says nothing.
func kindsOf(e tables, table string, operand *expr.Node) (kinds []item.Kind) {
	switch operand.Op {
	case expr.Constant:
		return []item.Kind{operand.Value.Kind()}
	case expr.Size:
		return []item.Kind{item.N}
	}
	return e.kinds(table)[operand.Path[0].Name]
}

// kinds gives the types that each attribute of a table has.
func (t tables) kinds(table string) map[string][]item.Kind {
	if t.types[table] == nil {
		seen := map[string][]item.Kind{}
		for it := range t.Items(table, "") {
			for _, attr := range it {
				if kind := attr.Value.Kind(); kind != item.Null && !slices.Contains(seen[attr.Name], kind) {
					seen[attr.Name] = append(seen[attr.Name], kind)
				}
			}
		}
		t.types[table] = seen
	}
	return t.types[table]
}

func typeFault(n *expr.Node, kinds func(*expr.Node) []item.Kind) string {
	switch n.Op {
	case expr.And, expr.Or, expr.Not:
		for _, part := range n.Args {
			if fault := typeFault(part, kinds); fault != "" {
				return fault
			}
		}
		return ""
	case expr.Exists, expr.NotExists, expr.HasType:
		return ""
	}
	subject, others := n.Args[0], n.Args[1:]
	if subject.Op == expr.Constant && n.Op != expr.Contains {
		subject, others = n.Args[1], n.Args[:1]
	}
	has := kinds(subject)
	var wanted []item.Kind
	for _, other := range others {
		wanted = lists.AppendNew(wanted, kinds(other)...)
	}
	meets := func(kind item.Kind) bool { return slices.Contains(wanted, kind) }
	if n.Op == expr.Contains {
		member := map[item.Kind]item.Kind{item.S: item.S, item.B: item.B, item.SS: item.S, item.NS: item.N, item.BS: item.B}
		meets = func(kind item.Kind) bool { return kind == item.L || slices.Contains(wanted, member[kind]) }
	}
	if len(has) == 0 || len(wanted) == 0 || slices.ContainsFunc(has, meets) {
		return ""
	}
	name := "its size"
	if subject.Op == expr.Attribute {
		name = subject.Path[0].Name
	}
	fault := fmt.Sprintf("this compares %s with a value of type %s, but in your items it has the type %s, so they can never match. ",
		name, wanted[0], text.List(lists.Map(has, item.Kind.String)))
	switch {
	case slices.Contains(has, item.S) && (wanted[0] == item.N || wanted[0] == item.Bool):
		return fault + fmt.Sprintf("If the items come from CSV, name the column `%s (%s)`. If it really is text, put the value in quotes",
			name, wanted[0])
	case wanted[0] == item.S:
		return fault + "Write a number, true or false without quotes"
	}
	return fault + "Correct the value, or the items"
}
