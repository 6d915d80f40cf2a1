package js

import (
	"encoding/base64"
	"encoding/json"
	"iter"
	"maps"
	"math"
	"math/big"
	"slices"

	"github.com/dop251/goja"
)

const maxSafeInteger = 1<<53 - 1

// fromUntyped copies a plain Go value, so that the module cannot change the original.
func (in *Instance) fromUntyped(value any) goja.Value {
	switch v := value.(type) {
	case nil, bool, string, int, int64, float64, *big.Int:
		return in.vm.ToValue(v)
	case json.Number:
		return in.vm.ToValue(string(v)).ToNumber()
	case []any:
		return arrayOf(in, v, in.fromUntyped)
	case []string:
		return arrayOf(in, v, func(s string) goja.Value { return in.vm.ToValue(s) })
	case map[string]any:
		object := in.vm.NewObject()
		for _, name := range slices.Sorted(maps.Keys(v)) {
			put(object, name, in.fromUntyped(v[name]))
		}
		return object
	}
	panic(in.newError("TypeError", "an argument of the Go type %T is not a plain value", value))
}

func (in *Instance) toUntyped(value goja.Value, depth int) any {
	if missing(value) || isFunction(value) {
		return nil
	}
	object, ok := value.(*goja.Object)
	if !ok {
		return plainPrimitive(value)
	}
	in.checkNesting(depth)
	class := in.className(object)
	switch {
	case object.ClassName() == "Array":
		return in.plainList(elements(object), depth)
	case class == "Set":
		return in.plainList(in.iterate(object), depth)
	case class == "NumberValue":
		return plainPrimitive(field(object, "value").ToNumber())
	case class == "Promise":
		in.throw("TypeError", promiseInResult)
	case isBinaryClass(class):
		data, _ := bytesOf(object)
		return base64.StdEncoding.EncodeToString(data)
	case isFunction(object.Get("toJSON")):
		return in.toUntyped(in.invoke(object, "toJSON"), depth+1)
	}
	fields := map[string]any{}
	for name, v := range in.entries(object, class) {
		if !goja.IsUndefined(v) {
			fields[name] = in.toUntyped(v, depth+1)
		}
	}
	return fields
}

func (in *Instance) plainList(values []goja.Value, depth int) []any {
	list := make([]any, len(values))
	for i, value := range values {
		list[i] = in.toUntyped(value, depth+1)
	}
	return list
}

func plainPrimitive(value goja.Value) any {
	switch v := value.Export().(type) {
	case int64:
		return int(v)
	case float64:
		if math.IsNaN(v) || math.IsInf(v, 0) {
			return nil
		}
		if v == math.Trunc(v) && math.Abs(v) <= maxSafeInteger {
			return int(v)
		}
		return v
	case *big.Int:
		if v.IsInt64() {
			return int(v.Int64())
		}
		return v
	default:
		return v
	}
}

// entries yields the pairs of a Map or the properties of any other object, but not functions.
func (in *Instance) entries(object *goja.Object, class string) iter.Seq2[string, goja.Value] {
	return func(yield func(string, goja.Value) bool) {
		if class == "Map" {
			for _, entry := range in.iterate(object) {
				if name, value := pair(entry); !isFunction(value) && !yield(name, value) {
					return
				}
			}
			return
		}
		for _, name := range object.Keys() {
			if value := field(object, name); !isFunction(value) && !yield(name, value) {
				return
			}
		}
	}
}
