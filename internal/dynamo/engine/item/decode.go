package item

import (
	"bytes"
	"encoding/base64"
	"hash/maphash"
	"sync/atomic"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// ParseJSON reads an item in DynamoDB JSON.
func ParseJSON(data []byte) (Item, error) {
	var it Item
	err := it.UnmarshalJSON(data)
	return it, err
}

// UnmarshalJSON reads DynamoDB JSON; null is no item.
func (it *Item) UnmarshalJSON(data []byte) error { return unmarshal(data, it) }

// UnmarshalJSON reads DynamoDB JSON.
func (v *Value) UnmarshalJSON(data []byte) error { return unmarshal(data, v) }

func unmarshal(data []byte, into json.UnmarshalerFrom) error {
	err := json.Unmarshal(data, into, jsontext.AllowDuplicateNames(true))
	if semantic, ok := err.(*json.SemanticError); ok && semantic.Err != nil { //nolint:errorlint // only json's own wrapper comes off
		return semantic.Err
	}
	return err
}

// UnmarshalJSONFrom reads DynamoDB JSON; null is no item.
func (it *Item) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	data, err := dec.ReadValue()
	if err != nil {
		return err
	}
	r := reader{data: data}
	if r.peek() == 'n' {
		*it = nil
		return nil
	}
	*it, err = r.item(1)
	return err
}

// UnmarshalJSONFrom reads DynamoDB JSON.
func (v *Value) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	data, err := dec.ReadValue()
	if err != nil {
		return err
	}
	r := reader{data: data}
	*v, err = r.value(1)
	return err
}

// reader walks JSON that jsontext has already found well formed, so it checks
// neither punctuation nor the end of the input. That makes it several times as
// fast as reading tokens.
type reader struct {
	data []byte
	at   int
}

// peek returns the first byte of the next token.
func (r *reader) peek() byte {
	for {
		if c := r.data[r.at]; c > ' ' && c != ',' && c != ':' {
			return c
		}
		r.at++
	}
}

// take consumes the next token if it is the given bracket or literal.
func (r *reader) take(token string) bool {
	if r.peek() != token[0] {
		return false
	}
	r.at += len(token)
	return true
}

// text consumes a string. The result may be part of the input.
func (r *reader) text() []byte {
	r.peek()
	rest := r.data[r.at:]
	end := 1 + bytes.IndexByte(rest[1:], '"')
	if bytes.IndexByte(rest[:end], '\\') < 0 {
		r.at += end + 1
		return rest[1:end]
	}
	for end = 1; rest[end] != '"'; end++ {
		if rest[end] == '\\' {
			end++
		}
	}
	r.at += end + 1
	text, _ := jsontext.AppendUnquote(nil, rest[:end+1]) // any invalid UTF-8 is there by the decoder's leave
	return text
}

// skip consumes any value.
func (r *reader) skip() error {
	r.peek()
	value, err := jsontext.NewDecoder(bytes.NewBuffer(r.data[r.at:]), jsontext.AllowDuplicateNames(true)).ReadValue()
	r.at += len(value)
	return err
}

func (r *reader) item(depth int) (Item, error) {
	if !r.take("{") {
		return nil, r.mismatch("Map")
	}
	attrs := make(Item, 0, 24) // on the stack; New makes the copy that is kept
	for !r.take("}") {
		name := intern(r.text())
		v, err := r.value(depth)
		if err != nil {
			return nil, err
		}
		attrs = append(attrs, Attr{name, v})
	}
	return New(attrs...), nil
}

func (r *reader) value(depth int) (v Value, err error) {
	const exactlyOne = ", must contain exactly one of the supported datatypes"
	if err := CheckDepth(depth); err != nil {
		return v, err
	}
	if r.peek() != 'n' && !r.take("{") {
		return v, r.mismatch("AttributeValue")
	}
	for r.peek() == '"' {
		switch kind := ParseKind(string(r.text())); {
		case kind == Absent || r.peek() == 'n':
			err = r.skip() // the service ignores unknown and null members
		case v.Kind() != Absent && v.Kind() != kind:
			err = Invalidf("Supplied AttributeValue has more than one datatypes set" + exactlyOne)
		default:
			v, err = r.contents(kind, depth)
		}
		if err != nil {
			return Value{}, err
		}
	}
	if v.Kind() == Absent {
		return v, Invalidf("Supplied AttributeValue is empty" + exactlyOne)
	}
	r.take("}")
	return v, nil
}

// contents reads what follows the name of a kind.
func (r *reader) contents(kind Kind, depth int) (Value, error) {
	switch kind {
	case S, N, B:
		return r.scalar(kind)
	case Bool, Null:
		return r.boolean(kind)
	case M:
		fields, err := r.item(depth + 1)
		return Map(fields), err
	}
	if !r.take("[") {
		return Value{}, r.mismatch("List")
	}
	var elems []Value
	for !r.take("]") {
		var e Value
		var err error
		if kind == L {
			e, err = r.value(depth + 1)
		} else {
			e, err = r.scalar(kind.Member())
		}
		if err != nil {
			return Value{}, err
		}
		elems = append(elems, e)
	}
	if kind == L {
		return List(elems), nil
	}
	return Set(kind, elems)
}

func (r *reader) scalar(kind Kind) (Value, error) {
	if r.peek() != '"' {
		return Value{}, r.mismatch("String")
	}
	switch text := r.text(); kind {
	case S:
		return String(string(text)), nil
	case N:
		return Number(string(text))
	default:
		raw, err := base64.StdEncoding.AppendDecode(nil, text)
		if err != nil {
			return Value{}, malformed("Invalid Base64 in a binary value: " + err.Error())
		}
		return Binary(raw), nil
	}
}

func (r *reader) boolean(kind Kind) (Value, error) {
	truth := r.take("true")
	switch {
	case !truth && !r.take("false"):
		return Value{}, r.mismatch("Boolean")
	case kind == Bool:
		return Boolean(truth), nil
	case truth:
		return NullValue(), nil
	default:
		return Value{}, Invalidf(InvalidParameter + "Null attribute value types must have the value of true")
	}
}

// mismatch refuses the next token, which cannot start the wanted type.
func (r *reader) mismatch(wanted string) error {
	found := "NUMBER_VALUE"
	switch r.peek() {
	case '{':
		return malformed("Start of structure or map found where not expected")
	case '[':
		return malformed("Start of list found where not expected")
	case '"':
		found = "STRING_VALUE"
	case 't':
		found = "TRUE_VALUE"
	case 'f':
		found = "FALSE_VALUE"
	case 'n':
		found = "NULL_VALUE"
	}
	return malformed(found + " cannot be converted to " + wanted)
}

func malformed(message string) error { return &Error{Code: "SerializationException", Message: message} }

// Attribute names repeat in every item, so recent ones are shared. A name that
// lands on a taken slot replaces the other, which bounds the table.
var (
	recentNames [1 << 13]atomic.Pointer[string]
	nameSeed    = maphash.MakeSeed()
)

func intern(name []byte) string {
	const longest = 128
	if len(name) > longest {
		return string(name)
	}
	slot := &recentNames[maphash.Bytes(nameSeed, name)%uint64(len(recentNames))]
	if known := slot.Load(); known != nil && *known == string(name) {
		return *known
	}
	fresh := string(name)
	slot.Store(&fresh)
	return fresh
}
