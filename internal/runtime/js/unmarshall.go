package js

import (
	"math"
	"math/big"
	"strconv"

	"github.com/dop251/goja"

	"ddblab/internal/dynamo/engine/item"
)

// unmarshaller turns attribute values into ordinary JavaScript values, as util-dynamodb does.
type unmarshaller struct {
	in          *Instance
	wrapNumbers goja.Value
}

func (in *Instance) unmarshaller(options goja.Value) unmarshaller {
	return unmarshaller{in, field(options, "wrapNumbers")}
}

func (u unmarshaller) number(digits string) goja.Value {
	vm := u.in.vm
	if u.wrapNumbers.ToBoolean() {
		if isFunction(u.wrapNumbers) {
			return u.in.call(u.wrapNumbers, nil, vm.ToValue(digits))
		}
		return u.in.construct(u.in.builtin(documentPackage, "NumberValue"), vm.ToValue(digits))
	}
	f, err := strconv.ParseFloat(digits, 64)
	if err != nil {
		return vm.ToValue(digits).ToNumber()
	}
	if math.Abs(f) <= maxSafeInteger {
		return vm.ToValue(f)
	}
	whole, ok := new(big.Int).SetString(digits, 10)
	if !ok {
		u.in.throw("Error", "%s can't be converted to BigInt. Set options.wrapNumbers to get string value.", digits)
	}
	return vm.ToValue(whole)
}

// value converts one of the engine's values.
func (u unmarshaller) value(v item.Value) goja.Value {
	switch v.Kind() {
	case item.S:
		return u.in.vm.ToValue(v.Text())
	case item.N:
		return u.number(v.Text())
	case item.B:
		return u.in.newBytes([]byte(v.Text()))
	case item.Bool:
		return u.in.vm.ToValue(v.Bool())
	case item.L:
		return arrayOf(u.in, v.Elems(), u.value)
	case item.M:
		return u.in.itemObject(v.Fields(), u.value)
	case item.SS, item.NS, item.BS:
		return u.in.construct(u.in.vm.Get("Set"), arrayOf(u.in, v.Elems(), u.value))
	default:
		return goja.Null()
	}
}

// typed converts a JavaScript object such as { S: "text" }.
func (u unmarshaller) typed(v goja.Value, depth int) goja.Value {
	in := u.in
	in.checkNesting(depth)
	object := v.ToObject(in.vm)
	number := func(v goja.Value) goja.Value { return u.number(v.String()) }
	nested := func(v goja.Value) goja.Value { return u.typed(v, depth+1) }
	for _, kind := range object.Keys() {
		inner := field(object, kind)
		if goja.IsUndefined(inner) {
			continue
		}
		switch kind {
		case "S", "B":
			return inner
		case "N":
			return number(inner)
		case "NULL":
			return goja.Null()
		case "BOOL":
			return in.vm.ToValue(inner.ToBoolean())
		case "L":
			return arrayOf(in, in.iterate(inner), nested)
		case "M":
			result := in.vm.NewObject()
			for name, attribute := range in.entries(inner.ToObject(in.vm), "Object") {
				put(result, name, nested(attribute))
			}
			return result
		case "NS":
			return in.construct(in.vm.Get("Set"), arrayOf(in, in.iterate(inner), number))
		case "SS", "BS":
			return in.construct(in.vm.Get("Set"), inner)
		}
		in.throw("Error", "Unsupported type passed: %s", kind)
	}
	panic(in.newError("Error", "No value defined: %s", in.invoke(in.vm.Get("JSON"), "stringify", v).String()))
}

func (in *Instance) itemObject(attributes item.Item, convert func(item.Value) goja.Value) goja.Value {
	object := in.vm.NewObject()
	for _, attribute := range attributes {
		put(object, attribute.Name, convert(attribute.Value))
	}
	return object
}

func utilExports() exports {
	toAttr := func(in *Instance, c goja.FunctionCall) goja.Value {
		return marshaller[goja.Value]{in, readMarshallOptions(c.Argument(1)), typedObjects{in}}.value(c.Argument(0), 0)
	}
	return merge(exports{"NumberValueImpl": numberValueClass}, functions(map[string]function{
		"convertToAttr": toAttr,
		"marshall": func(in *Instance, c goja.FunctionCall) goja.Value {
			typed := toAttr(in, c)
			for _, container := range []string{"M", "L"} {
				if inner := field(typed, container); !missing(inner) && !field(c.Argument(1), "convertTopLevelContainer").ToBoolean() {
					return inner
				}
			}
			return typed
		},
		"convertToNative": func(in *Instance, c goja.FunctionCall) goja.Value {
			return in.unmarshaller(c.Argument(1)).typed(c.Argument(0), 0)
		},
		"unmarshall": func(in *Instance, c goja.FunctionCall) goja.Value {
			typed := c.Argument(0)
			if !field(c.Argument(1), "convertWithoutMapWrapper").ToBoolean() {
				typed = in.objectWith("M", typed)
			}
			return in.unmarshaller(c.Argument(1)).typed(typed, 0)
		},
	}))
}

func numberValueClass(in *Instance) goja.Value { return in.library("numbervalue") }
