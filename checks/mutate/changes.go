package mutate

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/expr"
	"ddblab/internal/dynamo/engine/item"
)

const (
	keyField        = "KeyConditionExpression"
	filterField     = "FilterExpression"
	conditionField  = "ConditionExpression"
	updateField     = "UpdateExpression"
	projectionField = "ProjectionExpression"
)

// change is one way to spoil a part.
type change struct {
	name string
	make func()
}

func (p *part) changes() (all []change) {
	offer := func(name, field string, value any) { all = append(all, change{name, func() { p.set(field, value) }}) }
	if get[bool](p, "ConsistentRead") {
		offer("eventual-read", "ConsistentRead", false)
	}
	limit, forward := get[*int](p, "Limit"), get[*bool](p, "ScanIndexForward")
	if limit != nil && *limit > 1 {
		offer("shrink-limit", "Limit", new(*limit-1))
	}
	if get[string](p, keyField) != "" && (forward != nil || limit != nil) {
		offer("flip-order", "ScanIndexForward", new(forward != nil && !*forward))
	}
	if p.writes {
		all = append(all, change{"lose-write", func() { p.lost = true }})
	}
	stored := get[item.Item](p, "Item")
	for _, attribute := range stored {
		if !slices.Contains(p.keyNames, attribute.Name) {
			all = append(all, change{"lose-attribute " + attribute.Name, func() { p.set("Item", stored.Without(attribute.Name)) }})
		}
	}
	return append(all, p.expressionChanges()...)
}

func (p *part) expressionChanges() (all []change) {
	trees := p.trees()
	offer := func(name, field string, tree *expr.Node) {
		all = append(all, change{name, func() {
			trees[field] = tree
			p.write(trees)
		}})
	}
	// A ConditionCheck without its condition is not valid, and is the same as a lost one.
	if trees[conditionField] != nil && p.fields.Type() != reflect.TypeFor[api.ConditionCheck]() {
		offer("drop-condition", conditionField, nil)
	}
	if trees[filterField] != nil {
		offer("drop-filter", filterField, nil)
	}
	for _, field := range []string{keyField, filterField, conditionField} {
		clauses := trees[field].Split(expr.And)
		for i, clause := range clauses {
			// An equality in a key condition may be the partition key's, without which the request is refused.
			if len(clauses) > 1 && (field != keyField || clause.Op != expr.Eq) {
				offer("drop-clause "+subject(clause), field, expr.Join(expr.And, slices.Delete(slices.Clone(clauses), i, i+1)...))
			}
		}
		for _, moved := range movedBounds(trees[field]) {
			offer(moved.name, field, moved.tree)
		}
	}
	if update := trees[updateField]; update != nil && len(update.Args) > 1 {
		for i, action := range update.Args {
			others := slices.Delete(slices.Clone(update.Args), i, i+1)
			offer("lose-attribute "+subject(action.Args[0]), updateField, expr.List(others...))
		}
	}
	return all
}

func subject(clause *expr.Node) string { return strings.Join(clause.Attributes(), ",") }

type variant struct {
	name string
	tree *expr.Node
}

// movedBounds lists the trees in which one comparison takes in its bound or leaves it out, or one range loses an end.
func movedBounds(n *expr.Node) (all []variant) {
	if n == nil {
		return nil
	}
	if other, isBound := map[expr.Op]expr.Op{expr.Lt: expr.Le, expr.Le: expr.Lt, expr.Gt: expr.Ge, expr.Ge: expr.Gt}[n.Op]; isBound {
		return []variant{{"move-bound " + subject(n), expr.Call(other, n.Args...)}}
	}
	if n.Op == expr.Between {
		return []variant{
			{"drop-lower-bound " + subject(n), expr.Call(expr.Le, n.Args[0], n.Args[2])},
			{"drop-upper-bound " + subject(n), expr.Call(expr.Ge, n.Args[0], n.Args[1])},
		}
	}
	for i, arg := range n.Args {
		for _, moved := range movedBounds(arg) {
			args := slices.Clone(n.Args)
			args[i] = moved.tree
			all = append(all, variant{moved.name, expr.Call(n.Op, args...)})
		}
	}
	return all
}

// trees parses the part's expressions, by their fields. It has none if they are not valid.
func (p *part) trees() map[string]*expr.Node {
	source := func(field string) *string {
		if expression := get[string](p, field); expression != "" {
			return &expression
		}
		return nil
	}
	bound, err := expr.Bind(expr.Source{
		KeyCondition: source(keyField), Filter: source(filterField), Condition: source(conditionField),
		Update: source(updateField), Projection: source(projectionField),
		Names: get[map[string]string](p, "ExpressionAttributeNames"), Values: get[item.Item](p, "ExpressionAttributeValues"),
	})
	if err != nil {
		return nil
	}
	return map[string]*expr.Node{
		keyField: bound.Key.Tree(), filterField: bound.Filter, conditionField: bound.Condition,
		updateField: bound.Update.Tree(), projectionField: bound.Projection.Tree(),
	}
}

func (p *part) write(trees map[string]*expr.Node) {
	var writer expr.Writer
	for _, field := range slices.Sorted(maps.Keys(trees)) {
		p.set(field, writer.Write(trees[field]))
	}
	p.set("ExpressionAttributeNames", writer.Names())
	p.set("ExpressionAttributeValues", writer.Values())
}
