// Package shorthand parses the AWS CLI's shorthand syntax, such as
// AttributeName=pk,KeyType=HASH or pk={S=ORDER#1}. Every scalar comes out as
// a string; the caller knows which members are numbers.
package shorthand

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"ddblab/internal/runtime/console/doc"
)

// Loader resolves the value of key@=value, which may name a file.
type Loader func(value string) (string, error)

// Parse reads one shorthand argument.
func Parse(source string, load Loader) (*doc.Object, error) {
	p := &parser{source: source, load: load}
	o := &doc.Object{}
	for {
		start := p.at
		key := p.key()
		var v any
		if p.peek() == '[' || p.peek() == '{' {
			v = p.value(0)
		} else {
			v = p.commaSeparated()
		}
		if _, repeated := o.Lookup(key); repeated && p.err == nil {
			const message = "Second instance of key \"%s\" encountered for input:\n%s\n" +
				"This is often because there is a preceding \",\" instead of a space."
			p.err = fmt.Errorf(message, key, p.pointAt(start)) //nolint:staticcheck // the CLI's wording
		}
		o.Set(key, v)
		if p.err != nil || p.done() {
			return o, p.err
		}
		p.expect(',')
	}
}

// After an error the parser sits at the end, so every loop stops.
type parser struct {
	source   string
	at       int
	load     Loader
	fromFile bool
	err      error
}

func (p *parser) done() bool { return p.at >= len(p.source) }

func (p *parser) peek() byte {
	if p.done() {
		return 0
	}
	return p.source[p.at]
}

func (p *parser) skipSpace() {
	for strings.IndexByte(" \t\n\r\v\f", p.peek()) >= 0 {
		p.at++
	}
}

func (p *parser) accept(c byte) bool {
	if p.skipSpace(); p.peek() != c {
		return false
	}
	p.at++
	p.skipSpace()
	return true
}

func (p *parser) expect(c byte) {
	if p.accept(c) {
		return
	}
	received := "EOF"
	if !p.done() {
		r, _ := utf8.DecodeRuneInString(p.source[p.at:])
		received = string(r)
	}
	p.mismatch(string(c), received)
}

func (p *parser) mismatch(expected, received string) {
	const message = "Expected: '%s', received: '%s' for input:\n %s"
	p.stop(fmt.Errorf(message, expected, received, p.pointAt(p.at))) //nolint:staticcheck // the CLI's wording
}

func (p *parser) stop(err error) {
	if p.err == nil {
		p.err = err
	}
	p.at = len(p.source)
}

// pointAt returns the source with a caret under an offset.
func (p *parser) pointAt(offset int) string {
	end := len(p.source)
	if i := strings.IndexByte(p.source[offset:], '\n'); i >= 0 {
		end = offset + i
	}
	line := p.source[strings.LastIndexByte(p.source[:offset], '\n')+1 : offset]
	return p.source[:end] + "\n" + strings.Repeat(" ", utf8.RuneCountInString(line)) + "^" + p.source[end:]
}

// key reads a name with its = or @=.
func (p *parser) key() string {
	start := p.at
	for c := p.peek(); 'a' <= c|0x20 && c|0x20 <= 'z' || strings.IndexByte("0123456789-_.#/:", c) >= 0; c = p.peek() {
		p.at++
	}
	key := p.source[start:p.at]
	p.fromFile = p.accept('@')
	p.expect('=')
	return key
}

func (p *parser) value(depth int) any {
	if depth > doc.MaxDepth {
		p.stop(fmt.Errorf("nested more than %d levels deep", doc.MaxDepth))
	}
	switch p.peek() {
	case '[':
		list := []any{}
		p.elements('[', ']', func() { list = append(list, p.value(depth+1)) })
		return list
	case '{':
		o := &doc.Object{}
		p.elements('{', '}', func() { o.Set(p.key(), p.value(depth+1)) })
		return o
	}
	return p.scalar("]}")
}

func (p *parser) elements(opening, closing byte, read func()) {
	p.expect(opening)
	for p.peek() != closing && p.err == nil {
		read()
		if p.skipSpace(); p.peek() != closing {
			p.expect(',')
		}
	}
	p.expect(closing)
}

// commaSeparated reads a or a,b,c, leaving a comma that starts another key.
func (p *parser) commaSeparated() any {
	list := []any{p.scalar("]}")}
	for p.skipSpace(); p.peek() == ',' && p.err == nil; {
		comma := p.at
		if p.accept(','); p.done() {
			p.mismatch("<second>", "<none>")
		}
		start := p.at
		v := p.scalar("=")
		if p.skipSpace(); p.at == start || !p.done() && p.peek() != ',' {
			p.at = comma
			break
		}
		list = append(list, v)
	}
	if len(list) == 1 {
		return list[0]
	}
	return list
}

// scalar reads a quoted value, or a bare one that ends at a comma, a quote or one of stops.
func (p *parser) scalar(stops string) string {
	var text string
	if quote := p.peek(); quote == '\'' || quote == '"' {
		text = p.quoted(quote)
	} else {
		text = p.bare(stops)
	}
	if p.fromFile && p.err == nil {
		var err error
		if text, err = p.load(text); err != nil {
			p.stop(err)
		}
	}
	return text
}

func (p *parser) bare(stops string) string {
	start := p.at
	if c := p.peek(); c <= ' ' || strings.IndexByte("=[{", c) >= 0 {
		return ""
	}
	for ; !p.done(); p.at++ {
		if c := p.peek(); strings.HasPrefix(p.source[p.at:], `\,`) {
			p.at++
		} else if strings.IndexByte(`,'"`, c) >= 0 || p.at > start && strings.IndexByte(stops, c) >= 0 {
			break
		}
	}
	return strings.TrimRightFunc(strings.ReplaceAll(p.source[start:p.at], `\,`, ","), unicode.IsSpace)
}

func (p *parser) quoted(quote byte) string {
	escaped := `\` + string(quote)
	for end := p.at + 1; end < len(p.source); end++ {
		if strings.HasPrefix(p.source[end:], escaped) && strings.IndexByte(p.source[end+2:], quote) >= 0 {
			end++
		} else if p.source[end] == quote {
			body := p.source[p.at+1 : end]
			p.at = end + 1
			return strings.ReplaceAll(strings.ReplaceAll(body, escaped, string(quote)), `\\`, `\`)
		}
	}
	p.mismatch("<closing quote>", "<none>")
	return ""
}
