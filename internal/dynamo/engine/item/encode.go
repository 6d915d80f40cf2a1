package item

import (
	"encoding/base64"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
)

func needsEscape(s string) bool {
	for i := range len(s) {
		if c := s[i]; c < ' ' || c >= utf8.RuneSelf || c == '"' || c == '\\' {
			return true
		}
	}
	return false
}

func appendString(dst []byte, s string, escape bool) []byte {
	if escape {
		dst, _ = jsontext.AppendQuote(dst, s) // its only error is invalid UTF-8, which it has replaced
		return dst
	}
	return append(append(append(dst, '"'), s...), '"')
}

// AppendJSON appends the item as DynamoDB JSON; no item is null.
func (it Item) AppendJSON(dst []byte) []byte {
	if it == nil {
		return append(dst, "null"...)
	}
	dst = append(dst, '{')
	for i := range it {
		if i > 0 {
			dst = append(dst, ',')
		}
		dst = appendString(dst, it[i].Name, needsEscape(it[i].Name))
		dst = it[i].Value.AppendJSON(append(dst, ':'))
	}
	return append(dst, '}')
}

// AppendJSON appends the value as DynamoDB JSON, such as {"N":"1"}; Absent is null.
func (v Value) AppendJSON(dst []byte) []byte {
	switch v.shape {
	case nil:
		return append(dst, "null"...)
	case stringShape:
		return append(append(append(dst, `{"S":"`...), v.text...), `"}`...)
	case numberShape:
		return append(append(append(dst, `{"N":"`...), v.text...), `"}`...)
	}
	dst = append(append(append(dst, `{"`...), v.Kind().String()...), `":`...)
	return append(v.appendContents(dst), '}')
}

// appendContents appends what follows the name of the kind.
func (v Value) appendContents(dst []byte) []byte {
	kind := v.Kind()
	switch {
	case kind == B:
		return append(base64.StdEncoding.AppendEncode(append(dst, '"'), []byte(v.text)), '"')
	case kind.IsKey():
		return appendString(dst, v.text, v.shape.escaped)
	case kind == Null || v.Bool():
		return append(dst, "true"...)
	case kind == Bool:
		return append(dst, "false"...)
	case kind == M:
		return v.Fields().AppendJSON(dst)
	}
	dst = append(dst, '[')
	for i, e := range v.Elems() {
		if i > 0 {
			dst = append(dst, ',')
		}
		if kind == L {
			dst = e.AppendJSON(dst)
		} else {
			dst = e.appendContents(dst)
		}
	}
	return append(dst, ']')
}

// MarshalJSON writes DynamoDB JSON.
func (v Value) MarshalJSON() ([]byte, error) { return v.AppendJSON(nil), nil }

// MarshalJSON writes DynamoDB JSON.
func (it Item) MarshalJSON() ([]byte, error) { return it.AppendJSON(nil), nil }

// MarshalJSONTo writes DynamoDB JSON into the encoder's own buffer.
func (it Item) MarshalJSONTo(enc *jsontext.Encoder) error {
	return enc.WriteValue(it.AppendJSON(enc.AvailableBuffer()))
}
