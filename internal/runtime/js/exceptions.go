package js

import (
	"net/http"
	"reflect"
	"strings"

	"github.com/dop251/goja"

	"ddblab/internal/dynamo/engine/api"
)

func faultOf(name string) string {
	if name == api.CodeInternal {
		return "server"
	}
	return "client"
}

// exceptionClasses makes a package's base exception and the named ones that extend it.
func exceptionClasses(module, base, names string) exports {
	list := exports{base: func(in *Instance) goja.Value {
		return in.exceptionClass(base, in.vm.Get("Error").ToObject(in.vm), false)
	}}
	for name := range strings.FieldsSeq(names) {
		list[name] = func(in *Instance) goja.Value {
			return in.exceptionClass(name, in.builtinObject(module, base), true)
		}
	}
	return list
}

func (in *Instance) exceptionClass(name string, parent *goja.Object, modelled bool) goja.Value {
	class, _ := in.class(name, parent, func(c goja.ConstructorCall) *goja.Object {
		failure := in.construct(in.vm.Get("Error"), field(c.Argument(0), "message"))
		check(failure.SetPrototype(c.This.Prototype()))
		if modelled {
			put(failure, "name", name)
			put(failure, "$fault", faultOf(name))
		}
		in.invoke(in.vm.Get("Object"), "assign", failure, c.Argument(0))
		return failure
	})
	return class
}

// serviceError makes what the SDK throws for a refusal. Codes that the service's model lacks,
// ValidationException among them, have no class of their own. Items in an error are never
// unmarshalled, even by the document client.
func (in *Instance) serviceError(x *exchange, refusal *api.Error) goja.Value {
	module, base := clientPackage, "DynamoDBServiceException"
	if op, _ := api.Lookup(x.command.op); op.Streams {
		module, base = streamsPackage, "DynamoDBStreamsServiceException"
	}
	class := in.builtin(module, refusal.Code)
	if class == nil {
		class = in.builtin(module, base)
	}
	status := http.StatusBadRequest
	if refusal.Code == api.CodeInternal {
		status = http.StatusInternalServerError
	}
	details := in.objectWith("name", refusal.Code)
	put(details, "$fault", faultOf(refusal.Code))
	put(details, "$metadata", in.metadata(x, status))
	throttlingReasons := "ThrottlingReasons"
	if refusal.Code == api.CodeThrottling {
		throttlingReasons = "throttlingReasons"
	}
	add := func(name string, list any) {
		if v := reflect.ValueOf(list); v.Len() > 0 {
			put(details, name, outputWriter{in, in.typedValue}.write(v))
		}
	}
	add(throttlingReasons, refusal.ThrottlingReasons)
	add("CancellationReasons", refusal.CancellationReasons)
	add("Item", refusal.Item)
	put(details, "message", refusal.Message)
	return in.construct(class, details)
}
