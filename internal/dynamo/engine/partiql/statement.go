// Package partiql runs PartiQL statements by lowering them onto DynamoDB's
// ordinary operations, so that a statement costs what those requests cost: a
// SELECT that does not fix the partition key is a Scan.
//
// Parse and Statement.Lower show the requests that a statement becomes;
// an Executor serves the three PartiQL operations with them.
package partiql

import (
	"slices"

	"ddblab/internal/dynamo/engine/expr"
	"ddblab/internal/dynamo/engine/item"
)

// Verb is the sort of a statement.
type Verb string

// The statements that DynamoDB takes.
const (
	Select Verb = "SELECT"
	Insert Verb = "INSERT"
	Update Verb = "UPDATE"
	Delete Verb = "DELETE"
	Exists Verb = "EXISTS" // a transaction's condition check
)

// maxLength is the service's limit on a statement, in characters. It also bounds recursion.
const maxLength = 8192

// Statement is a parsed statement with its parameters filled in.
type Statement struct {
	Verb         Verb
	Table, Index string

	columns   []*expr.Node // nil for *
	where     *expr.Node
	order     []ordering
	item      item.Item    // to insert
	actions   []*expr.Node // of an update
	returning string       // as ReturnValues
}

type ordering struct {
	name       string
	descending bool
}

// Parse reads one statement, taking the value of each ? from parameters.
func Parse(text string, parameters []item.Value) (*Statement, error) {
	if len([]rune(text)) > maxLength {
		return nil, item.Invalidf("A statement can have at most %d characters", maxLength)
	}
	p := parser{tokens: lex(text), parameters: parameters}
	s := p.statement()
	p.accept(";")
	if p.accept("LIMIT") {
		p.fail(item.Invalidf("Unsupported clause: LIMIT"))
	}
	if p.peek().kind != endToken {
		p.expected("the end of the statement")
	}
	if len(p.parameters) > 0 {
		p.parameterMismatch()
	}
	if p.err == nil && s.where != nil {
		p.err = s.where.Check()
	}
	if p.err != nil {
		return nil, p.err
	}
	return s, nil
}

func (p *parser) statement() *Statement {
	s := &Statement{}
	switch {
	case p.accept("SELECT"):
		s.Verb = Select
		p.selection(s)
	case p.accept("EXISTS"):
		s.Verb = Exists
		p.expect("(")
		p.expect("SELECT")
		p.selection(s)
		p.expect(")")
	case p.accept("INSERT"):
		s.Verb = Insert
		p.expect("INTO")
		p.source(s)
		p.expect("VALUE")
		if s.item = p.literal().Fields(); s.item == nil {
			p.fail(item.Invalidf("Unsupported operation: INSERT takes a single item, written {'name': value, ...}"))
		}
	case p.accept("UPDATE"):
		s.Verb = Update
		p.source(s)
		p.actions(s)
		p.where(s)
		p.returning(s)
	case p.accept("DELETE"):
		s.Verb = Delete
		p.expect("FROM")
		p.source(s)
		p.where(s)
		p.returning(s)
	default:
		p.expected("SELECT, INSERT, UPDATE or DELETE")
	}
	return s
}

func (p *parser) source(s *Statement) {
	s.Table = p.name()
	if p.accept(".") {
		s.Index = p.name()
	}
}

func (p *parser) where(s *Statement) {
	if p.accept("WHERE") {
		s.where = p.asCondition(p.disjunction())
	}
}

func (p *parser) selection(s *Statement) {
	if !p.accept("*") {
		p.list(func() { s.columns = append(s.columns, p.path()) })
	}
	if p.accept("(") {
		p.fail(item.Invalidf("Unexpected path component: a SELECT list takes * or attributes, not functions"))
	}
	p.expect("FROM")
	p.source(s)
	p.where(s)
	if !p.accept("ORDER") {
		return
	}
	p.expect("BY")
	p.list(func() {
		by := ordering{name: p.name()}
		by.descending = !p.accept("ASC") && p.accept("DESC")
		s.order = append(s.order, by)
	})
}

func (p *parser) actions(s *Statement) {
	for {
		switch {
		case p.accept("SET"):
			p.list(func() { s.actions = append(s.actions, p.assignment()) })
		case p.accept("REMOVE"):
			p.list(func() { s.actions = append(s.actions, expr.Call(expr.Remove, p.path())) })
		case s.actions == nil:
			p.expected("SET or REMOVE")
			return
		default:
			return
		}
	}
}

// assignment turns "a = set_add(a, …)" and set_delete into ADD and DELETE.
func (p *parser) assignment() *expr.Node {
	target := p.path()
	p.expect("=")
	verb := expr.Add
	if !p.acceptCall("set_add") {
		if !p.acceptCall("set_delete") {
			return expr.Call(expr.Set, target, p.asValue(p.sum(), true))
		}
		verb = expr.Delete
	}
	if !slices.Equal(p.path().Path, target.Path) {
		p.fail(item.Invalidf("The first argument of set_add or set_delete must be the attribute that is being set"))
	}
	p.expect(",")
	members := p.literal()
	if !members.Kind().IsSet() {
		p.fail(item.Invalidf("The second argument of set_add or set_delete must be a set, such as <<'a'>>"))
	}
	p.expect(")")
	return expr.Call(verb, target, expr.Const(members))
}

func (p *parser) returning(s *Statement) {
	if !p.accept("RETURNING") {
		return
	}
	scope, age := "UPDATED", "NEW"
	if p.either("ALL", "MODIFIED") {
		scope = "ALL"
	}
	if p.either("OLD", "NEW") {
		age = "OLD"
	}
	p.expect("*")
	if s.returning = scope + "_" + age; s.Verb == Delete && s.returning != "ALL_OLD" {
		p.fail(item.Invalidf("Invalid returning clause: only RETURNING ALL OLD * is allowed in DELETE statements"))
	}
}
