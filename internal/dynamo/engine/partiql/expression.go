package partiql

import (
	"strconv"
	"strings"

	"ddblab/internal/dynamo/engine/expr"
	"ddblab/internal/dynamo/engine/item"
)

// maxChoices is the limit on IN for an attribute that is not the partition key.
const maxChoices = 100

func isCondition(n *expr.Node) bool {
	return n.Op.IsComparison() || n.Op.IsTest() || expr.Between <= n.Op && n.Op <= expr.Not
}

func (p *parser) asCondition(n *expr.Node) *expr.Node {
	if !isCondition(n) {
		p.expected("a comparison")
	}
	return n
}

// asValue checks that n is something that an update can compute, or else
// something that a condition can compare.
func (p *parser) asValue(n *expr.Node, inUpdate bool) *expr.Node {
	switch {
	case isCondition(n):
		p.malformed("Expected a value, found a condition with %s", n.Op)
	case n.Args != nil && inUpdate == (n.Op == expr.Size):
		p.fail(item.Invalidf("Unsupported operation: %s cannot be used in this clause", n.Op))
	}
	for _, arg := range n.Args {
		p.asValue(arg, inUpdate)
	}
	return n
}

func (p *parser) operand() *expr.Node { return p.asValue(p.sum(), false) }

func (p *parser) disjunction() *expr.Node { return p.chain(expr.Or, p.conjunction) }
func (p *parser) conjunction() *expr.Node { return p.chain(expr.And, p.negation) }

func (p *parser) chain(op expr.Op, next func() *expr.Node) *expr.Node {
	n := next()
	for p.accept(op.String()) {
		n = expr.Call(op, p.asCondition(n), p.asCondition(next()))
	}
	return n
}

func (p *parser) negation() *expr.Node {
	if p.accept("NOT") {
		return negateIf(true, p.asCondition(p.negation()))
	}
	return p.predicate()
}

func negateIf(negated bool, n *expr.Node) *expr.Node {
	if negated {
		return expr.Call(expr.Not, n)
	}
	return n
}

func (p *parser) predicate() *expr.Node {
	left := p.sum()
	symbol := strings.Replace(p.peek().raw, "!=", "<>", 1)
	if op, ok := expr.Lookup(symbol, expr.Eq, expr.Ge); ok {
		p.at++
		return expr.Call(op, p.asValue(left, false), p.operand())
	}
	if p.accept("IS") {
		negated := p.accept("NOT")
		if p.either("MISSING", "NULL") {
			return negateIf(negated, expr.Call(expr.NotExists, p.asValue(left, false)))
		}
		return negateIf(negated, expr.Call(expr.HasType, p.asValue(left, false), expr.Const(item.String("NULL"))))
	}
	switch negated := p.accept("NOT"); {
	case p.accept("BETWEEN"):
		low := p.operand()
		p.expect("AND")
		return negateIf(negated, expr.Call(expr.Between, p.asValue(left, false), low, p.operand()))
	case p.accept("IN"):
		return negateIf(negated, p.choices(p.asValue(left, false)))
	case p.accept("LIKE"):
		p.fail(item.Invalidf("Unsupported operator in Condition Expression. Operator: like"))
	case negated:
		p.expected("BETWEEN or IN")
	}
	return left
}

func (p *parser) choices(subject *expr.Node) *expr.Node {
	in := expr.Call(expr.In, subject)
	closing := ")"
	if p.either("[", "(") {
		closing = "]"
	}
	p.list(func() { in.Args = append(in.Args, p.operand()) })
	p.expect(closing)
	if len(in.Args)-1 > maxChoices {
		p.fail(item.Invalidf("The IN operator is provided with too many operands; number of operands: %d", len(in.Args)-1))
	}
	return in
}

// sum works out arithmetic on two numbers at once, which lets a WHERE clause use it.
func (p *parser) sum() *expr.Node {
	n := p.primary()
	for {
		op, ok := expr.Lookup(p.peek().raw, expr.Plus, expr.Minus)
		if !ok {
			return n
		}
		p.at++
		n = expr.Call(op, n, p.primary())
		if a, b := n.Args[0].Value, n.Args[1].Value; a.Kind() == item.N && b.Kind() == item.N {
			combine := item.Add
			if op == expr.Minus {
				combine = item.Subtract
			}
			n = expr.Const(p.checked(combine(a, b)))
		}
	}
}

func (p *parser) primary() *expr.Node {
	switch t := p.peek(); {
	case p.accept("("):
		n := p.disjunction()
		p.expect(")")
		return n
	case t.kind == wordToken && p.acceptCall(t.raw):
		return p.function(strings.ToLower(t.raw))
	case t.kind == quotedToken || t.kind == wordToken && !isKeyword(t.raw):
		return p.path()
	default:
		return expr.Const(p.literal())
	}
}

// acceptCall consumes a function's name and its opening parenthesis.
func (p *parser) acceptCall(name string) bool {
	return p.peek().kind == wordToken && p.tokens[p.at+1].raw == "(" && p.accept(name) && p.accept("(")
}

func (p *parser) function(name string) *expr.Node {
	op, known := expr.Lookup(name, expr.Exists, expr.ListAppend)
	if !known {
		p.fail(item.Invalidf("Unrecognized function: %s", name))
	}
	n := expr.Call(op)
	p.enclosed(")", func() { n.Args = append(n.Args, p.asValue(p.sum(), op >= expr.IfNotExists)) })
	if len(n.Args) != op.Arity() {
		p.fail(item.Invalidf("Incorrect number of arguments for %s: it takes %d, not %d", name, op.Arity(), len(n.Args)))
	}
	return n
}

func (p *parser) path() *expr.Node {
	path := expr.Path{{Name: p.name()}}
	for {
		switch {
		case p.accept("."):
			path = append(path, expr.Step{Name: p.name()})
		case p.accept("["):
			path = append(path, p.subscript())
			p.expect("]")
		default:
			return expr.Attr(path...)
		}
	}
}

func (p *parser) subscript() expr.Step {
	v := p.literal()
	if v.Kind() == item.S && v.Text() != "" {
		return expr.Step{Name: v.Text()}
	}
	index, err := strconv.ParseUint(v.Text(), 10, 31)
	if v.Kind() != item.N || err != nil {
		p.malformed("Expected a list index or a map key in [], found %s", v.Quoted())
	}
	return expr.Step{Index: int(index)}
}

func (p *parser) checked(v item.Value, err error) item.Value {
	p.fail(err)
	return v
}

func (p *parser) parameterMismatch() {
	p.fail(item.Invalidf("Number of parameters in request and statement don't match."))
}

func (p *parser) literal() item.Value {
	switch t := p.peek(); {
	case t.kind == stringToken:
		p.at++
		return item.String(t.text())
	case t.kind == numberToken || t.raw == "-" || t.raw == "+":
		return p.number()
	case p.accept("TRUE"):
		return item.Boolean(true)
	case p.accept("FALSE"):
		return item.Boolean(false)
	case p.accept("NULL"):
		return item.NullValue()
	case p.accept("?"):
		return p.parameter()
	case p.accept("["):
		return p.shallow(item.List(p.literals("]")))
	case p.accept("{"):
		return p.shallow(item.Map(p.fields()))
	case p.accept("<<"):
		members, kind := p.literals(">>"), item.SS
		if len(members) > 0 && members[0].Kind().IsKey() {
			kind = members[0].Kind().SetOf()
		}
		return p.checked(item.Set(kind, members))
	}
	p.expected("a value (a string takes single quotes)")
	return item.Value{}
}

// shallow allows one level more than an attribute has, for the item around it.
func (p *parser) shallow(v item.Value) item.Value { return p.checked(v, item.CheckDepth(v.Depth()-1)) }

func (p *parser) number() item.Value {
	sign := ""
	if !p.accept("+") && p.accept("-") {
		sign = "-"
	}
	t := p.peek()
	if t.kind != numberToken {
		p.expected("a number")
		return item.Value{}
	}
	p.at++
	return p.checked(item.Number(sign + t.raw))
}

func (p *parser) parameter() (v item.Value) {
	if len(p.parameters) == 0 {
		p.parameterMismatch()
		return v
	}
	v, p.parameters = p.parameters[0], p.parameters[1:]
	return v
}

func (p *parser) literals(closing string) (values []item.Value) {
	p.enclosed(closing, func() { values = append(values, p.literal()) })
	return values
}

func (p *parser) fields() item.Item {
	var attrs []item.Attr
	p.enclosed("}", func() {
		name := p.literal()
		if name.Kind() != item.S {
			p.malformed("Expected an attribute name in single quotes, found %s", name)
		}
		p.expect(":")
		attrs = append(attrs, item.Attr{Name: name.Text(), Value: p.literal()})
	})
	return item.New(attrs...)
}
