package js

import (
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/dop251/goja"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/item"
)

// member is a field of an api struct, under the name that it has on the wire and in the SDK.
type member struct {
	name                string
	index               int
	omitZero, omitEmpty bool
}

var memberCache sync.Map

func membersOf(t reflect.Type) []member {
	if cached, ok := memberCache.Load(t); ok {
		members, _ := cached.([]member)
		return members
	}
	var members []member
	for f := range t.Fields() {
		name, options, _ := strings.Cut(f.Tag.Get("json"), ",")
		if name == "" {
			name = f.Name
		}
		members = append(members, member{name, f.Index[0], options == "omitzero", options == "omitempty"})
	}
	memberCache.Store(t, members)
	return members
}

// outputWriter turns api values into JavaScript values.
type outputWriter struct {
	in        *Instance
	attribute func(item.Value) goja.Value
}

func (w outputWriter) write(v reflect.Value) goja.Value {
	vm := w.in.vm
	switch v.Type() {
	case reflect.TypeFor[item.Item]():
		attributes, _ := reflect.TypeAssert[item.Item](v)
		return w.in.itemObject(attributes, w.attribute)
	case reflect.TypeFor[item.Value]():
		value, _ := reflect.TypeAssert[item.Value](v)
		return w.attribute(value)
	case reflect.TypeFor[api.Timestamp]():
		at, _ := reflect.TypeAssert[api.Timestamp](v)
		return w.in.construct(vm.Get("Date"), vm.ToValue(at.UnixMilli()))
	}
	switch v.Kind() {
	case reflect.Pointer:
		if v.IsNil() {
			return goja.Undefined()
		}
		return w.write(v.Elem())
	case reflect.Struct:
		object := vm.NewObject()
		for _, m := range membersOf(v.Type()) {
			if f := v.Field(m.index); (!m.omitZero || !f.IsZero()) && (!m.omitEmpty || f.Len() > 0) {
				put(object, m.name, w.write(f))
			}
		}
		return object
	case reflect.Slice:
		values := make([]any, v.Len())
		for i := range values {
			values[i] = w.write(v.Index(i))
		}
		return vm.NewArray(values...)
	case reflect.Map:
		keys := v.MapKeys()
		slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
		object := vm.NewObject()
		for _, key := range keys {
			put(object, key.String(), w.write(v.MapIndex(key)))
		}
		return object
	default:
		return vm.ToValue(v.Interface())
	}
}

// typedValue gives the form of the low-level client, such as { S: "text" }.
func (in *Instance) typedValue(v item.Value) goja.Value {
	var inner goja.Value
	switch v.Kind() {
	case item.L:
		inner = arrayOf(in, v.Elems(), in.typedValue)
	case item.M:
		inner = in.itemObject(v.Fields(), in.typedValue)
	case item.SS, item.NS, item.BS:
		inner = arrayOf(in, v.Elems(), in.typedScalar)
	case item.Bool:
		inner = in.vm.ToValue(v.Bool())
	case item.Null:
		inner = in.vm.ToValue(true)
	default:
		inner = in.typedScalar(v)
	}
	return in.objectWith(v.Kind().String(), inner)
}

func (in *Instance) typedScalar(v item.Value) goja.Value {
	if v.Kind() == item.B {
		return in.newBytes([]byte(v.Text()))
	}
	return in.vm.ToValue(v.Text())
}
