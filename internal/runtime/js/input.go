package js

import (
	"encoding/base64"
	"math"
	"reflect"
	"strconv"
	"strings"

	"github.com/dop251/goja"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
)

// inputReader fills an api input from a command's JavaScript input. What the SDK would throw, it
// throws; what the SDK would send and the service refuse, it keeps in refusal.
type inputReader struct {
	in       *Instance
	document bool
	options  marshallOptions
	path     []string
	blank    []string
	refusal  *api.Error
}

func (r *inputReader) refuse(err error) {
	if err != nil && r.refusal == nil {
		r.refusal = api.AsError(err)
	}
}

func (r *inputReader) pointer() string { return "/" + strings.Join(r.path, "/") }

func (r *inputReader) wrongType(want string) {
	r.refuse(api.Errorf(api.CodeSerialization, "Unexpected value type in payload at %s: expected %s", r.pointer(), want))
}

// member reads one property or element, and reports whether it was there.
func (r *inputReader) member(name string, v goja.Value, into reflect.Value) bool {
	if v == nil || goja.IsUndefined(v) {
		return false
	}
	if goja.IsNull(v) && (!r.document || into.Type() != reflect.TypeFor[item.Item]() && into.Type() != reflect.TypeFor[item.Value]()) {
		return false
	}
	r.path = append(r.path, name)
	r.read(v, into)
	r.path = r.path[:len(r.path)-1]
	return true
}

func (r *inputReader) read(v goja.Value, into reflect.Value) {
	switch target := into.Addr().Interface().(type) {
	case *item.Item:
		if *target = r.item(v); r.refusal == nil {
			r.refuse(item.CheckDepth(target.Depth()))
		}
	case *item.Value:
		*target = r.attribute(v)
	case *string:
		if *target = r.text(v); *target == "" {
			r.blank = append(r.blank, r.pointer())
		}
	case *bool:
		var ok bool
		if *target, ok = v.Export().(bool); !ok {
			r.wrongType("true or false")
		}
	case *int, *int32, *int64:
		// The service drops the fraction of a number where it wants a whole one.
		if f := v.ToFloat(); goja.IsNumber(v) && math.Abs(f) <= maxSafeInteger {
			into.SetInt(int64(f))
		} else {
			r.wrongType("a number")
		}
	default:
		r.container(v, into)
	}
}

func (r *inputReader) container(v goja.Value, into reflect.Value) {
	t := into.Type()
	if t.Kind() == reflect.Pointer {
		into.Set(reflect.New(t.Elem()))
		r.read(v, into.Elem())
		return
	}
	if t.Kind() == reflect.Slice {
		values := r.array(v)
		list, n := reflect.MakeSlice(t, len(values), len(values)), 0
		for _, element := range values {
			if r.member(strconv.Itoa(n), element, list.Index(n)) {
				n++
			}
		}
		into.Set(list.Slice(0, n))
		return
	}
	object, ok := r.object(v)
	if !ok {
		return
	}
	if t.Kind() == reflect.Struct {
		for _, m := range membersOf(t) {
			r.member(m.name, object.Get(m.name), into.Field(m.index))
		}
		return
	}
	into.Set(reflect.MakeMap(t))
	for _, key := range object.Keys() {
		if element := reflect.New(t.Elem()).Elem(); r.member(key, object.Get(key), element) {
			into.SetMapIndex(reflect.ValueOf(key), element)
		}
	}
}

func (r *inputReader) text(v goja.Value) string {
	if !goja.IsString(v) {
		r.wrongType("a string")
		return ""
	}
	return v.String()
}

func (r *inputReader) array(v goja.Value) []goja.Value {
	array, ok := asArray(v)
	if !ok {
		r.wrongType("an array")
		return nil
	}
	return elements(array)
}

func (r *inputReader) object(v goja.Value) (*goja.Object, bool) {
	object, ok := v.(*goja.Object)
	if !ok || object.ClassName() == "Array" {
		r.wrongType("an object")
		return nil, false
	}
	return object, true
}

func (r *inputReader) item(v goja.Value) item.Item {
	if !r.document {
		return r.typedFields(v, 0)
	}
	if goja.IsNull(v) {
		const isNull = "Cannot convert undefined or null to object (%s is null; the document client skips only undefined)"
		r.in.throw("TypeError", isNull, r.path[len(r.path)-1])
	}
	// At the top of an item, the document client drops undefined whatever its options say.
	object := v.ToObject(r.in.vm)
	names := object.Keys()
	attributes := make([]item.Attr, 0, len(names))
	for _, name := range names {
		if value := field(object, name); !goja.IsUndefined(value) && !isFunction(value) {
			attributes = append(attributes, item.Attr{Name: name, Value: r.attribute(value)})
		}
	}
	return item.New(attributes...)
}

func (r *inputReader) attribute(v goja.Value) item.Value {
	if r.document {
		return marshaller[item.Value]{r.in, r.options, r}.value(v, 0)
	}
	return r.typed(v, 0)
}

func (r *inputReader) typedFields(v goja.Value, depth int) item.Item {
	object, ok := r.object(v)
	if !ok {
		return nil
	}
	var attributes []item.Attr
	for _, name := range object.Keys() {
		if value := object.Get(name); !missing(value) {
			r.path = append(r.path, name)
			attributes = append(attributes, item.Attr{Name: name, Value: r.typed(value, depth)})
			r.path = r.path[:len(r.path)-1]
		}
	}
	return item.New(attributes...)
}

// typed reads the form of the low-level client, such as { S: "text" }.
func (r *inputReader) typed(v goja.Value, depth int) item.Value {
	r.in.checkNesting(depth)
	object, ok := v.(*goja.Object)
	if !ok {
		r.wrongType(`a typed value such as { S: "text" }. Plain values need the commands of @aws-sdk/lib-dynamodb`)
		return item.NullValue()
	}
	var found []item.Value
	for _, name := range object.Keys() {
		inner, kind := object.Get(name), item.ParseKind(name)
		switch {
		case missing(inner) || kind == item.Absent:
		case kind == item.M:
			found = append(found, item.Map(r.typedFields(inner, depth+1)))
		case kind == item.L:
			var list []item.Value
			for _, element := range r.array(inner) {
				list = append(list, r.typed(element, depth+1))
			}
			found = append(found, item.List(list))
		case kind == item.SS || kind == item.NS || kind == item.BS:
			found = append(found, r.Set(kind, r.array(inner)))
		default:
			found = append(found, r.Scalar(kind, inner))
		}
	}
	if len(found) == 1 {
		return found[0]
	}
	if len(found) == 0 {
		return r.refuseLike(`{}`)
	}
	return r.refuseLike(`{"S":"","BOOL":true}`)
}

// refuseLike takes the service's wording from the decoder, by showing it a value with the same fault.
func (r *inputReader) refuseLike(faulty string) item.Value {
	_, err := item.ParseJSON([]byte(`{"a":` + faulty + `}`))
	r.refuse(err)
	return item.NullValue()
}

// The rest makes inputReader a builder of the engine's values.

func (r *inputReader) Scalar(kind item.Kind, v goja.Value) item.Value {
	switch kind {
	case item.S:
		return item.String(r.text(v))
	case item.N:
		number, err := item.Number(r.text(v))
		r.refuse(err)
		return number
	case item.B:
		data, ok := bytesOf(v)
		if !ok {
			var err error
			if data, err = base64.StdEncoding.DecodeString(r.text(v)); err != nil {
				r.wrongType("a Uint8Array")
			}
		}
		return item.Binary(data)
	case item.Bool:
		return item.Boolean(v.ToBoolean())
	default:
		if !v.ToBoolean() {
			return r.refuseLike(`{"NULL":false}`)
		}
		return item.NullValue()
	}
}

func (r *inputReader) Set(kind item.Kind, members []goja.Value) item.Value {
	memberKind := item.ParseKind(kind.String()[:1])
	values := make([]item.Value, len(members))
	for i, v := range members {
		values[i] = r.Scalar(memberKind, v)
	}
	if r.refusal != nil {
		return item.NullValue()
	}
	set, err := item.Set(kind, values)
	r.refuse(err)
	return set
}

func (r *inputReader) List(values []item.Value) item.Value { return item.List(values) }

func (r *inputReader) Fields(names []string, values []item.Value) item.Value {
	attributes := make([]item.Attr, len(names))
	for i, name := range names {
		attributes[i] = item.Attr{Name: name, Value: values[i]}
	}
	return item.Map(item.New(attributes...))
}
