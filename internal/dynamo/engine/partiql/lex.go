package partiql

import (
	"regexp"
	"strings"
	"sync"

	"ddblab/internal/dynamo/engine/item"
)

// tokenKind is the number of the group that matched in tokenPattern.
type tokenKind uint8

const (
	endToken tokenKind = iota
	spaceToken
	stringToken
	quotedToken
	numberToken
	wordToken
	symbolToken
)

var tokenPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?s)(\s+|--[^\n]*|/\*.*?\*/)` +
		`|('(?:[^']|'')*')` +
		`|("(?:[^"]|"")+")` +
		`|((?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?)` +
		`|([A-Za-z_$][\w$]*)` +
		`|(<<|>>|<>|!=|<=|>=|.)`)
})

type token struct {
	kind tokenKind
	raw  string
}

// text returns the token without its quotes; a quote inside is written twice.
func (t token) text() string {
	if t.kind != stringToken && t.kind != quotedToken {
		return t.raw
	}
	quote := t.raw[:1]
	return strings.ReplaceAll(t.raw[1:len(t.raw)-1], quote+quote, quote)
}

func lex(source string) []token {
	var tokens []token
	for _, groups := range tokenPattern().FindAllStringSubmatch(source, -1) {
		for kind := stringToken; kind <= symbolToken; kind++ {
			if groups[kind] != "" {
				tokens = append(tokens, token{kind, groups[kind]})
			}
		}
	}
	return append(tokens, token{kind: endToken})
}

// parser is a recursive-descent parser. After an error it sees only the end of
// the input, so its rules unwind without checking for errors.
type parser struct {
	tokens     []token
	at         int
	parameters []item.Value // those not yet used
	err        error
}

func (p *parser) peek() token { return p.tokens[p.at] }

func (p *parser) fail(err error) {
	if p.err == nil && err != nil {
		p.err, p.at = err, len(p.tokens)-1
	}
}

func (p *parser) malformed(format string, args ...any) {
	p.fail(item.Invalidf("Statement wasn't well formed, can't be processed: "+format, args...))
}

func (p *parser) expected(what string) {
	found := p.peek().raw
	switch found {
	case "":
		found = "the end of the statement"
	case "'", `"`:
		found = "an unclosed " + found
	}
	p.malformed("Expected %s, found %s", what, found)
}

// accept consumes a keyword, in any case, or a symbol.
func (p *parser) accept(word string) bool {
	if !strings.EqualFold(p.peek().raw, word) {
		return false
	}
	p.at++
	return true
}

func (p *parser) expect(word string) {
	if !p.accept(word) {
		p.expected(word)
	}
}

// either consumes one of two words and reports whether it was the first.
func (p *parser) either(first, second string) bool {
	if p.accept(first) {
		return true
	}
	if !p.accept(second) {
		p.expected(first + " or " + second)
	}
	return false
}

// list parses one or more elements with commas between them.
func (p *parser) list(element func()) {
	for element(); p.accept(","); {
		element()
	}
}

// enclosed parses a list, which may be empty, and its closing bracket.
func (p *parser) enclosed(closing string, element func()) {
	if !p.accept(closing) {
		p.list(element)
		p.expect(closing)
	}
}

// name consumes the name of a table, index or attribute.
func (p *parser) name() string {
	t := p.peek()
	if t.kind != quotedToken && (t.kind != wordToken || isKeyword(t.raw)) {
		p.expected("a name (one that is a keyword or has punctuation needs double quotes)")
		return ""
	}
	p.at++
	return t.text()
}

func isKeyword(word string) bool {
	switch strings.ToUpper(word) {
	case "SELECT", "FROM", "WHERE", "ORDER", "BY", "ASC", "DESC", "INSERT", "INTO", "VALUE", "VALUES", "UPDATE", "SET", "REMOVE",
		"DELETE", "RETURNING", "AND", "OR", "NOT", "IN", "IS", "BETWEEN", "LIKE", "MISSING", "NULL", "TRUE", "FALSE", "LIMIT":
		return true
	}
	return false
}
