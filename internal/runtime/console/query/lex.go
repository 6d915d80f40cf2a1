package query

import (
	"fmt"
	"strconv"
	"strings"

	"ddblab/internal/runtime/console/doc"
)

// Token kinds other than these are the punctuation itself.
const (
	kindName    = "name"
	kindQuoted  = "quoted name"
	kindLiteral = "literal"
	kindNumber  = "number"
	kindEnd     = "end"
)

type token struct {
	kind   string
	value  any
	column int
}

// Longer symbols come before their prefixes.
var symbols = []string{
	"[]", "[?", "||", "&&", "==", "!=", "<=", ">=",
	"<", ">", "!", "|", "&", ".", "*", "@", ",", ":", "[", "]", "{", "}", "(", ")",
}

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLetter(c byte) bool { return c == '_' || 'a' <= c|0x20 && c|0x20 <= 'z' }

func lex(source string) ([]token, error) {
	var tokens []token
	for i := 0; i < len(source); {
		if strings.IndexByte(" \t\r\n", source[i]) >= 0 {
			i++
			continue
		}
		t, size, err := next(source[i:])
		if err != nil {
			return nil, fmt.Errorf("%w at column %d", err, i+1)
		}
		t.column = i + 1
		tokens = append(tokens, t)
		i += size
	}
	return append(tokens, token{kind: kindEnd, column: len(source) + 1}), nil
}

func next(s string) (t token, size int, err error) {
	size = 1
	switch c := s[0]; {
	case isLetter(c):
		for size < len(s) && (isLetter(s[size]) || isDigit(s[size])) {
			size++
		}
		return token{kind: kindName, value: s[:size]}, size, nil
	case isDigit(c) || c == '-' && len(s) > 1 && isDigit(s[1]):
		for size < len(s) && isDigit(s[size]) {
			size++
		}
		n, err := strconv.ParseInt(s[:size], 10, 32)
		return token{kind: kindNumber, value: int(n)}, size, err
	case c == '"' || c == '\'' || c == '`':
		return delimited(s)
	}
	for _, symbol := range symbols {
		if strings.HasPrefix(s, symbol) {
			return token{kind: symbol}, len(symbol), nil
		}
	}
	return t, 0, fmt.Errorf("unknown token %q", []rune(s)[0])
}

func delimited(s string) (token, int, error) {
	quote, end := s[:1], 1
	for ; end < len(s) && s[end] != s[0]; end++ {
		if s[end] == '\\' {
			end++
		}
	}
	if end >= len(s) {
		return token{}, 0, fmt.Errorf("unclosed %s", quote)
	}
	if quote == `"` {
		name, err := doc.Parse(s[:end+1])
		return token{kind: kindQuoted, value: name}, end + 1, err
	}
	body := strings.ReplaceAll(s[1:end], `\`+quote, quote)
	if quote == "'" {
		return token{kind: kindLiteral, value: body}, end + 1, nil
	}
	v, err := doc.Parse(body)
	if err != nil { // the older form, `OPEN`, is still a string
		v, err = doc.Parse(`"` + strings.TrimLeft(body, " ") + `"`)
	}
	return token{kind: kindLiteral, value: v}, end + 1, err
}
