package js

import (
	"fmt"

	"github.com/dop251/goja"
)

// Go code that JavaScript calls throws by panicking, as the interpreter requires. Everything here
// runs under Instance.run, which turns what nobody caught into an Error.

// maxNesting stops a walk through a value that contains itself.
const maxNesting = 200

type native = func(goja.FunctionCall) goja.Value

// check rethrows an error from the interpreter.
func check(err error) {
	if err != nil {
		panic(err)
	}
}

func (in *Instance) newError(class, format string, args ...any) *goja.Object {
	return in.construct(in.vm.Get(class), in.vm.ToValue(fmt.Sprintf(format, args...)))
}

func (in *Instance) throw(class, format string, args ...any) {
	panic(in.newError(class, format, args...))
}

func (in *Instance) checkNesting(depth int) {
	if depth > maxNesting {
		in.throw("RangeError", "a value is nested more than %d levels deep, or contains itself", maxNesting)
	}
}

func missing(v goja.Value) bool { return v == nil || goja.IsUndefined(v) || goja.IsNull(v) }

func isFunction(v goja.Value) bool {
	_, ok := goja.AssertFunction(v)
	return ok
}

func asArray(v goja.Value) (*goja.Object, bool) {
	object, ok := v.(*goja.Object)
	return object, ok && object.ClassName() == "Array"
}

// field is v?.name, with undefined for what is not there.
func field(v goja.Value, name string) goja.Value {
	if object, ok := v.(*goja.Object); ok {
		if value := object.Get(name); value != nil {
			return value
		}
	}
	return goja.Undefined()
}

// put sets an own property, whatever its name.
func put(object *goja.Object, name string, value any) {
	if v, ok := value.(goja.Value); ok && name == "__proto__" {
		check(object.DefineDataProperty(name, v, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_TRUE))
		return
	}
	check(object.Set(name, value))
}

// hide sets a property that is not enumerable, as methods are.
func hide(object *goja.Object, name string, value goja.Value) {
	check(object.DefineDataProperty(name, value, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_FALSE))
}

func (in *Instance) objectWith(name string, value any) *goja.Object {
	object := in.vm.NewObject()
	put(object, name, value)
	return object
}

// elements reads an array, leaving out its holes.
func elements(array *goja.Object) []goja.Value {
	length := array.Get("length").ToInteger()
	values := make([]goja.Value, 0, min(length, 1024))
	for i := range length {
		if value := array.GetIdx(i); value != nil {
			values = append(values, value)
		}
	}
	return values
}

func (in *Instance) iterate(iterable goja.Value) (values []goja.Value) {
	in.vm.ForOf(iterable, func(v goja.Value) bool {
		values = append(values, v)
		return true
	})
	return values
}

// pair reads one entry of a Map.
func pair(entry goja.Value) (key string, value goja.Value) {
	return field(entry, "0").String(), field(entry, "1")
}

func arrayOf[T any](in *Instance, list []T, convert func(T) goja.Value) *goja.Object {
	values := make([]any, len(list))
	for i, element := range list {
		values[i] = convert(element)
	}
	return in.vm.NewArray(values...)
}

// className is object.constructor.name, and "Object" when there is no constructor.
func (in *Instance) className(object *goja.Object) string {
	if object.Prototype() == in.objectPrototype {
		return "Object"
	}
	if name := field(field(object, "constructor"), "name"); !missing(name) {
		return name.String()
	}
	return "Object"
}

func (in *Instance) callback(f native) goja.Value { return in.vm.ToValue(f) }

func (in *Instance) function(name string, f native) *goja.Object {
	return in.named(name, in.vm.ToValue(f))
}

func (in *Instance) named(name string, function goja.Value) *goja.Object {
	object := function.ToObject(in.vm)
	check(object.DefineDataProperty("name", in.vm.ToValue(name), goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE))
	return object
}

func (in *Instance) method(owner *goja.Object, name string, f native) {
	hide(owner, name, in.function(name, f))
}

// class makes a constructor, which extends parent if that is not nil.
func (in *Instance) class(
	name string, parent *goja.Object, construct func(goja.ConstructorCall) *goja.Object,
) (class, prototype *goja.Object) {
	class = in.named(name, in.call(in.library("class"), nil, in.callback(func(c goja.FunctionCall) goja.Value {
		if object := construct(goja.ConstructorCall{This: c.This.ToObject(in.vm), Arguments: c.Arguments}); object != nil {
			return object
		}
		return c.This
	})))
	prototype = in.prototypeOf(class)
	if parent != nil {
		check(class.SetPrototype(parent))
		check(prototype.SetPrototype(in.prototypeOf(parent)))
	}
	return class, prototype
}

func (in *Instance) prototypeOf(class goja.Value) *goja.Object {
	return field(class, "prototype").ToObject(in.vm)
}

func (in *Instance) call(function, this goja.Value, args ...goja.Value) goja.Value {
	callable, ok := goja.AssertFunction(function)
	if !ok {
		in.throw("TypeError", "%v is not a function", function)
	}
	result, err := callable(this, args...)
	check(err)
	return result
}

func (in *Instance) invoke(object goja.Value, method string, args ...goja.Value) goja.Value {
	return in.call(field(object, method), object, args...)
}

func (in *Instance) construct(class goja.Value, args ...goja.Value) *goja.Object {
	object, err := in.vm.New(class, args...)
	check(err)
	return object
}

// await is Promise.resolve(value).then(fulfilled, rejected).
func (in *Instance) await(value goja.Value, fulfilled, rejected func(goja.Value)) {
	handler := func(f func(goja.Value)) goja.Value {
		return in.callback(func(c goja.FunctionCall) goja.Value {
			f(c.Argument(0))
			return goja.Undefined()
		})
	}
	in.invoke(in.invoke(in.vm.Get("Promise"), "resolve", value), "then", handler(fulfilled), handler(rejected))
}

// bytesOf gives the memory behind an ArrayBuffer or a view of one.
func bytesOf(v goja.Value) ([]byte, bool) {
	object, ok := v.(*goja.Object)
	if !ok || missing(object.Get("byteLength")) {
		return nil, false
	}
	if buffer, ok := object.Export().(goja.ArrayBuffer); ok {
		return buffer.Bytes(), true
	}
	buffer, ok := field(object, "buffer").Export().(goja.ArrayBuffer)
	start, length := field(object, "byteOffset").ToInteger(), field(object, "byteLength").ToInteger()
	if !ok || start < 0 || length < 0 || length > int64(len(buffer.Bytes()))-start {
		return nil, false
	}
	return buffer.Bytes()[start : start+length], true
}

func (in *Instance) newBytes(data []byte) goja.Value {
	return in.construct(in.vm.Get("Uint8Array"), in.vm.ToValue(in.vm.NewArrayBuffer(data)))
}
