package expr

import (
	"strings"
	"unicode/utf8"
)

type tokenKind uint8

const (
	endToken    tokenKind = iota
	wordToken             // an attribute or function name
	nameToken             // #name
	valueToken            // :value
	digitsToken           // a list index
	symbolToken           // a keyword, punctuation or any stray character
)

type token struct {
	kind       tokenKind
	text       string // a keyword is in upper case
	start, end int
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isWordy(c byte) bool  { return isLetter(c) || isDigit(c) || c == '_' }

// spanOf counts the leading bytes of s that are in a class.
func spanOf(s string, class func(byte) bool) int {
	n := 0
	for n < len(s) && class(s[n]) {
		n++
	}
	return n
}

// lex cannot fail: a stray character becomes a token that no rule accepts.
func lex(source string) []token {
	var tokens []token
	for rest := source; ; {
		rest = strings.TrimLeft(rest, " \t\r\n")
		start := len(source) - len(rest)
		if rest == "" {
			return append(tokens, token{endToken, "", start, start})
		}
		kind, length := scan(rest)
		text := rest[:length]
		if kind == wordToken {
			switch upper := strings.ToUpper(text); upper {
			case "AND", "OR", "NOT", "BETWEEN", "IN", "SET", "REMOVE", "ADD", "DELETE":
				kind, text = symbolToken, upper
			}
		}
		tokens = append(tokens, token{kind, text, start, start + length})
		rest = rest[length:]
	}
}

func scan(s string) (kind tokenKind, length int) {
	tail := spanOf(s[1:], isWordy)
	switch c := s[0]; {
	case isLetter(c):
		return wordToken, 1 + tail
	case isDigit(c):
		return digitsToken, spanOf(s, isDigit)
	case c == '#' && tail > 0:
		return nameToken, 1 + tail
	case c == ':' && tail > 0:
		return valueToken, 1 + tail
	case strings.HasPrefix(s, "<>"), strings.HasPrefix(s, "<="), strings.HasPrefix(s, ">="):
		return symbolToken, 2
	}
	_, length = utf8.DecodeRuneInString(s)
	return symbolToken, length
}
