// Package doc holds JSON documents as the AWS CLI sees them: objects keep the
// order of their keys, and whole numbers stay apart from fractions.
//
// A value is nil, bool, string, int64, float64, []any or *Object.
package doc

import (
	"errors"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// MaxDepth bounds the nesting of typed input, well above DynamoDB's 32 levels.
const MaxDepth = 200

// Member is one key of an object with its value.
type Member struct {
	Key   string
	Value any
}

// Object is a JSON object in the order in which its keys were first set.
type Object struct{ Members []Member }

// Lookup returns the value of a key and whether the key is there.
func (o *Object) Lookup(key string) (any, bool) {
	for _, m := range o.Members {
		if m.Key == key {
			return m.Value, true
		}
	}
	return nil, false
}

// Get returns the value of a key, or nil.
func (o *Object) Get(key string) any {
	v, _ := o.Lookup(key)
	return v
}

// Set replaces the value of a key, or adds the key at the end.
func (o *Object) Set(key string, v any) {
	for i := range o.Members {
		if o.Members[i].Key == key {
			o.Members[i].Value = v
			return
		}
	}
	o.Members = append(o.Members, Member{key, v})
}

// Delete removes a key.
func (o *Object) Delete(key string) {
	o.Members = slices.DeleteFunc(o.Members, func(m Member) bool { return m.Key == key })
}

// Sorted returns the members in key order.
func (o *Object) Sorted() []Member {
	return slices.SortedFunc(slices.Values(o.Members), func(a, b Member) int { return strings.Compare(a.Key, b.Key) })
}

// IsScalar reports whether v is neither a list nor an object.
func IsScalar(v any) bool {
	switch v.(type) {
	case []any, *Object:
		return false
	}
	return true
}

// Parse reads one JSON value. The last of a repeated key wins.
func Parse(source string) (any, error) {
	d := jsontext.NewDecoder(strings.NewReader(source), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	v, err := read(d)
	if errors.Is(err, io.EOF) {
		return nil, errors.New("there is no JSON value")
	} else if err != nil {
		return nil, errors.New(strings.TrimPrefix(err.Error(), "jsontext: "))
	}
	if rest := strings.TrimSpace(source[d.InputOffset():]); rest != "" {
		return nil, errors.New("extra data after offset " + strconv.FormatInt(d.InputOffset(), 10))
	}
	return v, nil
}

func read(d *jsontext.Decoder) (any, error) {
	if d.StackDepth() > MaxDepth {
		return nil, errors.New("nested more than " + strconv.Itoa(MaxDepth) + " levels deep")
	}
	t, err := d.ReadToken()
	if err != nil {
		return nil, err
	}
	switch t.Kind() {
	case '{':
		return readObject(d)
	case '[':
		list := []any{}
		for d.PeekKind() != ']' {
			v, err := read(d)
			if err != nil {
				return nil, err
			}
			list = append(list, v)
		}
		_, err = d.ReadToken()
		return list, err
	case '"':
		return t.String(), nil
	case '0':
		if n, err := strconv.ParseInt(t.String(), 10, 64); err == nil {
			return n, nil
		}
		return strconv.ParseFloat(t.String(), 64)
	case 'n':
		return nil, nil
	}
	return t.Bool(), nil
}

func readObject(d *jsontext.Decoder) (*Object, error) {
	// Past a few keys, searching the members for a repeat would be quadratic.
	const searchable = 32
	o := &Object{}
	var later map[string]int
	for d.PeekKind() != '}' {
		t, err := d.ReadToken()
		if err != nil {
			return nil, err
		}
		key := t.String()
		v, err := read(d)
		if err != nil {
			return nil, err
		}
		if len(o.Members) < searchable {
			o.Set(key, v)
			continue
		}
		if later == nil {
			later = map[string]int{}
			for i, m := range o.Members {
				later[m.Key] = i
			}
		}
		if i, repeated := later[key]; repeated {
			o.Members[i].Value = v
		} else {
			later[key] = len(o.Members)
			o.Members = append(o.Members, Member{key, v})
		}
	}
	_, err := d.ReadToken()
	return o, err
}

// FromUntyped converts what a Go decoder gives for an untyped value. Keys come
// out sorted, and a scalar that JSON lacks, such as a date, as null.
func FromUntyped(v any) any {
	switch v := v.(type) {
	case nil, bool, string, int64, float64:
		return v
	case int:
		return int64(v)
	case []any:
		list := make([]any, len(v))
		for i, e := range v {
			list[i] = FromUntyped(e)
		}
		return list
	case map[string]any:
		o := &Object{}
		for _, key := range slices.Sorted(maps.Keys(v)) {
			o.Members = append(o.Members, Member{key, FromUntyped(v[key])})
		}
		return o
	}
	return nil
}
