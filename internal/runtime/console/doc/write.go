package doc

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
)

// Style is a way to lay out JSON. The zero Style is compact.
type Style struct {
	Indent string // one level; "" keeps everything on a line
	Spaced bool   // a space after each colon and comma
	ASCII  bool   // \u escapes for everything else
}

// JSON returns v as JSON text.
func JSON(v any, s Style) []byte { return s.append(nil, v, 0) }

func (s Style) append(b []byte, v any, depth int) []byte {
	switch v := v.(type) {
	case string:
		return s.quote(b, v)
	case bool:
		return strconv.AppendBool(b, v)
	case int64, float64:
		return append(b, Text(v)...)
	case []any:
		b = append(b, '[')
		for i, e := range v {
			b = s.append(s.separate(b, i, depth+1), e, depth+1)
		}
		return s.end(b, len(v), depth, ']')
	case *Object:
		b = append(b, '{')
		for i, m := range v.Members {
			b = append(s.quote(s.separate(b, i, depth+1), m.Key), ':')
			if s.Spaced {
				b = append(b, ' ')
			}
			b = s.append(b, m.Value, depth+1)
		}
		return s.end(b, len(v.Members), depth, '}')
	}
	return append(b, "null"...)
}

func (s Style) separate(b []byte, index, depth int) []byte {
	if index > 0 {
		b = append(b, ',')
	}
	if s.Indent != "" {
		b = append(b, '\n')
		for range depth {
			b = append(b, s.Indent...)
		}
	} else if s.Spaced && index > 0 {
		b = append(b, ' ')
	}
	return b
}

func (s Style) end(b []byte, count, depth int, bracket byte) []byte {
	if count > 0 {
		b = s.separate(b, 0, depth)
	}
	return append(b, bracket)
}

func (s Style) quote(b []byte, text string) []byte {
	start := len(b)
	b, _ = jsontext.AppendQuote(b, text) // invalid UTF-8 is replaced, which is what we want
	if !s.ASCII {
		return b
	}
	quoted := string(b[start:])
	b = b[:start]
	for _, r := range quoted {
		if r < utf8.RuneSelf {
			b = append(b, byte(r))
			continue
		}
		for _, unit := range utf16.Encode([]rune{r}) {
			b = fmt.Appendf(b, `\u%04x`, unit)
		}
	}
	return b
}

// Text spells a value as the AWS CLI does in text, tables and messages, which
// is Python's way: None, True, 1.0.
func Text(v any) string {
	if s, ok := v.(string); ok {
		return s
	}
	return literal(v)
}

func literal(v any) string {
	var parts []string
	switch v := v.(type) {
	case string:
		return "'" + v + "'"
	case bool:
		if v {
			return "True"
		}
		return "False"
	case int64:
		return strconv.FormatInt(v, 10)
	case float64:
		if size := math.Abs(v); size >= 1e16 || size != 0 && size < 1e-4 {
			return strconv.FormatFloat(v, 'e', -1, 64)
		} else if v == math.Trunc(v) {
			return strconv.FormatFloat(v, 'f', 1, 64)
		}
		return strconv.FormatFloat(v, 'f', -1, 64)
	case []any:
		for _, e := range v {
			parts = append(parts, literal(e))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case *Object:
		for _, m := range v.Members {
			parts = append(parts, literal(m.Key)+": "+literal(m.Value))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return "None"
}
