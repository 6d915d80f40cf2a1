package js

import (
	"math"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"ddblab/internal/dynamo/engine/item"
)

// The messages here are the SDK's own, since learners will search for them.
const undefinedValue = "Pass options.removeUndefinedValues=true to remove undefined values from map/array/set."

type marshallOptions struct {
	removeUndefined, convertEmpty, convertInstances, allowImprecise bool
}

func readMarshallOptions(v goja.Value) marshallOptions {
	return marshallOptions{
		removeUndefined:  field(v, "removeUndefinedValues").ToBoolean(),
		convertEmpty:     field(v, "convertEmptyValues").ToBoolean(),
		convertInstances: field(v, "convertClassInstanceToMap").ToBoolean(),
		allowImprecise:   field(v, "allowImpreciseNumbers").ToBoolean(),
	}
}

// builder makes attribute values: the engine's for a request, JavaScript's for marshall().
type builder[T any] interface {
	Scalar(kind item.Kind, v goja.Value) T
	Set(kind item.Kind, members []goja.Value) T
	List([]T) T
	Fields(names []string, values []T) T
}

// marshaller decides which DynamoDB type a JavaScript value has, as util-dynamodb does.
type marshaller[T any] struct {
	in      *Instance
	options marshallOptions
	build   builder[T]
}

func (m marshaller[T]) value(v goja.Value, depth int) T {
	if object, ok := v.(*goja.Object); ok {
		return m.object(object, depth)
	}
	switch {
	case goja.IsString(v):
		if m.options.convertEmpty && !v.ToBoolean() {
			return m.null()
		}
		return m.build.Scalar(item.S, v)
	case goja.IsNumber(v) || goja.IsBigInt(v):
		return m.build.Scalar(item.N, m.number(v))
	case goja.IsUndefined(v):
		m.in.throw("Error", undefinedValue)
	case goja.IsNull(v):
		return m.null()
	}
	if _, ok := v.(*goja.Symbol); ok {
		m.in.throw("TypeError", "Cannot convert a Symbol value to a string")
	}
	return m.build.Scalar(item.Bool, v)
}

func (m marshaller[T]) null() T { return m.build.Scalar(item.Null, m.in.vm.ToValue(true)) }

// number refuses what a JavaScript number cannot hold exactly, and gives the digits as a string.
func (m marshaller[T]) number(v goja.Value) goja.Value {
	if goja.IsNumber(v) {
		const advice = "Use NumberValue from @aws-sdk/lib-dynamodb."
		switch f := v.ToFloat(); {
		case math.IsNaN(f) || math.IsInf(f, 0):
			m.in.throw("Error", "Special numeric value %s is not allowed", v.String())
		case m.options.allowImprecise:
		case f > maxSafeInteger:
			m.in.throw("Error", "Number %s is greater than Number.MAX_SAFE_INTEGER. %s", v.String(), advice)
		case f < -maxSafeInteger:
			m.in.throw("Error", "Number %s is lesser than Number.MIN_SAFE_INTEGER. %s", v.String(), advice)
		}
	}
	return m.in.vm.ToValue(v.String())
}

func (m marshaller[T]) object(object *goja.Object, depth int) T {
	m.in.checkNesting(depth)
	class := m.in.className(object)
	switch {
	case object.ClassName() == "Array":
		var list []T
		for _, element := range elements(object) {
			if !isFunction(element) && !m.dropped(element) {
				list = append(list, m.value(element, depth+1))
			}
		}
		return m.build.List(list)
	case class == "Object" || class == "Map":
	case class == "Set":
		return m.set(object)
	case isBinaryClass(class):
		if m.options.convertEmpty && field(object, "length").StrictEquals(m.in.vm.ToValue(0)) {
			return m.null()
		}
		return m.build.Scalar(item.B, object)
	case class == "String" || class == "Number" || class == "Boolean":
		return m.value(m.in.invoke(object, "valueOf"), depth+1)
	case class == "NumberValue":
		return m.build.Scalar(item.N, m.number(object))
	case !m.options.convertInstances || isFunction(object):
		const unsupported = "Unsupported type passed: %s. " +
			"Pass options.convertClassInstanceToMap=true to marshall typeof object as map attribute."
		m.in.throw("Error", unsupported, object.String())
	}
	var names []string
	var values []T
	for name, v := range m.in.entries(object, class) {
		if !m.dropped(v) {
			names, values = append(names, name), append(values, m.value(v, depth+1))
		}
	}
	return m.build.Fields(names, values)
}

func (m marshaller[T]) dropped(v goja.Value) bool {
	return m.options.removeUndefined && goja.IsUndefined(v)
}

// set takes its type from the first member.
func (m marshaller[T]) set(object *goja.Object) T {
	members := slices.DeleteFunc(m.in.iterate(object), m.dropped)
	if slices.ContainsFunc(members, goja.IsUndefined) {
		m.in.throw("Error", undefinedValue)
	}
	if len(members) == 0 {
		if !m.options.convertEmpty {
			m.in.throw("Error", "Pass a non-empty set, or options.convertEmptyValues=true.")
		}
		return m.null()
	}
	first, class := members[0], ""
	if object, ok := first.(*goja.Object); ok {
		class = m.in.className(object)
	}
	switch {
	case goja.IsString(first):
		for i, member := range members {
			members[i] = m.in.vm.ToValue(member.String())
		}
		return m.build.Set(item.SS, members)
	case goja.IsNumber(first) || goja.IsBigInt(first) || class == "NumberValue":
		for i, member := range members {
			members[i] = m.number(member)
		}
		return m.build.Set(item.NS, members)
	case isBinaryClass(class):
		return m.build.Set(item.BS, members)
	}
	panic(m.in.newError("Error", "Only Number Set (NS), Binary Set (BS) or String Set (SS) are allowed."))
}

func isBinaryClass(class string) bool {
	if class == "Buffer" || class == "ArrayBuffer" || class == "DataView" || class == "Uint8ClampedArray" {
		return true
	}
	element, ok := strings.CutSuffix(class, "Array")
	elements := []string{"Int8", "Uint8", "Int16", "Uint16", "Int32", "Uint32", "Float32", "Float64", "BigInt64", "BigUint64"}
	return ok && slices.Contains(elements, element)
}

// typedObjects builds JavaScript objects such as { S: "text" }.
type typedObjects struct{ in *Instance }

func (b typedObjects) Scalar(kind item.Kind, v goja.Value) goja.Value {
	return b.in.objectWith(kind.String(), v)
}

func (b typedObjects) Set(kind item.Kind, members []goja.Value) goja.Value {
	return b.Scalar(kind, arrayOf(b.in, members, func(v goja.Value) goja.Value { return v }))
}

func (b typedObjects) List(values []goja.Value) goja.Value { return b.Set(item.L, values) }

func (b typedObjects) Fields(names []string, values []goja.Value) goja.Value {
	object := b.in.vm.NewObject()
	for i, name := range names {
		put(object, name, values[i])
	}
	return b.Scalar(item.M, object)
}
