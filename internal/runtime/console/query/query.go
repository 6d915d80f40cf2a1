// Package query evaluates the JMESPath of --query as the AWS CLI does.
//
// It does not use a library such as go-jmespath, because those work on unordered
// maps and floats, and do not order strings. The CLI keeps key order, tells 1 from
// 1.0, and lets [?day.S > '2027-03'] work. Commands that people paste rely on all three.
package query

import (
	"fmt"

	"ddblab/internal/runtime/console/doc"
)

// maxLength keeps evaluation shallow, since a chain nests once per step.
const maxLength = 8 << 10

// Expression is a compiled query over the values of package doc.
// It serves one Search at a time.
type Expression struct {
	run  step
	room *room
}

// A step maps the current value to the next. It reports errors with fail.
type step func(any) any

type failure struct{ error }

func fail(format string, args ...any) { panic(failure{fmt.Errorf(format, args...)}) }

func catch(err *error) {
	switch r := recover().(type) {
	case nil:
	case failure:
		*err = r.error
	default:
		panic(r)
	}
}

// Compile parses an expression.
func Compile(source string) (e *Expression, err error) {
	if len(source) > maxLength {
		return nil, fmt.Errorf("the expression is longer than %d bytes", maxLength)
	}
	tokens, err := lex(source)
	if err != nil {
		return nil, err
	}
	defer catch(&err)
	p := parser{tokens: tokens, room: new(room)}
	run := p.expression(0)
	p.expect(kindEnd)
	return &Expression{run, p.room}, nil
}

// Search returns what the expression selects from v.
func (e *Expression) Search(v any) (result any, err error) {
	defer catch(&err)
	*e.room = roomFor(v)
	return e.run(v), nil
}

// How tightly each token binds, from the JMESPath grammar.
func power(kind string) int {
	switch kind {
	case "|":
		return 1
	case "||":
		return 2
	case "&&":
		return 3
	case "==", "!=", "<", "<=", ">", ">=":
		return 5
	case "[]":
		return 9
	case "*":
		return 20
	case "[?":
		return 21
	case ".":
		return 40
	case "!":
		return 45
	case "{":
		return 50
	case "[":
		return 55
	}
	return 0
}

// Tokens that bind less tightly than this end a projection.
const projectionStop = 10

type parser struct {
	tokens []token
	at     int
	room   *room
}

func (p *parser) peek(ahead int) string { return p.tokens[min(p.at+ahead, len(p.tokens)-1)].kind }

func (p *parser) take() token {
	t := p.tokens[min(p.at, len(p.tokens)-1)]
	p.at++
	return t
}

func (p *parser) accept(kind string) bool {
	if p.peek(0) != kind {
		return false
	}
	p.at++
	return true
}

func (p *parser) expect(kind string) {
	if !p.accept(kind) {
		unexpected(p.take())
	}
}

func unexpected(t token) {
	if t.kind == kindEnd {
		fail("the expression is incomplete")
	}
	fail("unexpected %s at column %d", t.kind, t.column)
}

func (p *parser) expression(binding int) step {
	left := p.prefix(p.take())
	for binding < power(p.peek(0)) {
		left = p.infix(p.take(), left)
	}
	return left
}

func (p *parser) prefix(t token) step {
	switch t.kind {
	case kindLiteral:
		return func(any) any { return p.room.take(t.value) }
	case kindName, kindQuoted:
		name, _ := t.value.(string)
		if t.kind == kindName && p.accept("(") {
			return p.call(name)
		}
		return field(name)
	case "@":
		return identity
	case "*":
		return project(values, p.projected(power("*")))
	case "(":
		inner := p.expression(0)
		p.expect(")")
		return inner
	case "!":
		operand := p.expression(power("!"))
		return func(v any) any { return !truthy(operand(v)) }
	case "&":
		reference := p.expression(0)
		return func(any) any { return reference }
	case "{":
		return p.object()
	case "[":
		if k := p.peek(0); k != kindNumber && k != ":" && (k != "*" || p.peek(1) != "]") {
			return p.list()
		}
		return p.infix(t, identity)
	case "[]", "[?":
		return p.infix(t, identity)
	}
	unexpected(t)
	return nil
}

func (p *parser) infix(t token, left step) step {
	switch t.kind {
	case ".":
		if p.accept("*") {
			return chain(left, project(values, p.projected(power("."))))
		}
		return chain(left, p.afterDot(power(".")))
	case "|":
		return chain(left, p.expression(power("|")))
	case "||", "&&":
		right := p.expression(power(t.kind))
		return func(v any) any {
			if l := left(v); truthy(l) == (t.kind == "||") {
				return l
			}
			return right(v)
		}
	case "==", "!=", "<", "<=", ">", ">=":
		right := p.expression(power(t.kind))
		return func(v any) any { return compare(t.kind, left(v), right(v)) }
	case "[]":
		return project(chain(left, flatten), p.projected(power("[]")))
	case "[?":
		condition := p.expression(0)
		p.expect("]")
		right := p.projected(power("[?"))
		return project(left, func(v any) any {
			if truthy(condition(v)) {
				return right(v)
			}
			return nil
		})
	case "[":
		return p.bracket(left)
	}
	unexpected(t)
	return nil
}

// bracket reads [*], [n] or [start:stop:stride].
func (p *parser) bracket(left step) step {
	if p.accept("*") {
		p.expect("]")
		return project(left, p.projected(power("*")))
	}
	var bounds [3]*int
	colons := 0
	for !p.accept("]") {
		t := p.take()
		if n, ok := t.value.(int); ok && bounds[colons] == nil {
			bounds[colons] = &n
		} else if colons++; t.kind != ":" || colons > 2 {
			unexpected(t)
		}
	}
	if colons > 0 {
		return project(chain(left, slice(bounds)), p.projected(power("*")))
	}
	if bounds[0] == nil {
		unexpected(p.tokens[p.at-1])
	}
	return chain(left, index(*bounds[0]))
}

// projected reads what is applied to each element of a projection.
func (p *parser) projected(binding int) step {
	switch k := p.peek(0); {
	case power(k) < projectionStop:
		return identity
	case k == "[" || k == "[?":
		return p.expression(binding)
	}
	p.expect(".")
	return p.afterDot(binding)
}

func (p *parser) afterDot(binding int) step {
	switch p.peek(0) {
	case kindName, kindQuoted, "*":
		return p.expression(binding)
	case "[":
		p.take()
		return p.list()
	}
	p.expect("{")
	return p.object()
}

func (p *parser) sequence(closing string) []step {
	steps := []step{p.expression(0)}
	for p.accept(",") {
		steps = append(steps, p.expression(0))
	}
	p.expect(closing)
	return steps
}

func (p *parser) list() step {
	steps := p.sequence("]")
	return func(v any) any {
		if v == nil {
			return nil
		}
		return p.room.take(each(steps, v))
	}
}

func (p *parser) object() step {
	var keys []string
	var steps []step
	for more := true; more; more = p.accept(",") {
		t := p.take()
		if t.kind != kindName && t.kind != kindQuoted {
			unexpected(t)
		}
		p.expect(":")
		keys, steps = append(keys, doc.Text(t.value)), append(steps, p.expression(0))
	}
	p.expect("}")
	return func(v any) any {
		if v == nil {
			return nil
		}
		o := &doc.Object{}
		for i, key := range keys {
			o.Set(key, steps[i](v))
		}
		return p.room.take(o)
	}
}

func (p *parser) call(name string) step {
	var args []step
	if !p.accept(")") {
		args = p.sequence(")")
	}
	return func(v any) any {
		given := each(args, v)
		if name == "join" && len(given) == 2 { // the one result that can dwarf its arguments
			p.room.spend(len(as[string](given[0])) * len(as[[]any](given[1])))
		}
		return p.room.take(call(name, given))
	}
}
