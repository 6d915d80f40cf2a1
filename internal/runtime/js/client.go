package js

import (
	"strconv"
	"strings"

	"github.com/dop251/goja"
)

// The symbols under which Go state hangs on JavaScript objects.
var (
	retrierKey = goja.NewSymbol("retrier")
	commandKey = goja.NewSymbol("command")
)

// command is what a command class stands for.
type command struct {
	op       string
	document bool
}

func hidden[T any](v goja.Value, key *goja.Symbol) (state *T) {
	if object, ok := v.(*goja.Object); ok {
		if value := object.GetSymbol(key); value != nil {
			state, _ = value.Export().(*T)
		}
	}
	return state
}

func (in *Instance) attach(object *goja.Object, key *goja.Symbol, state any) {
	check(object.DefineDataPropertySymbol(key, in.vm.ToValue(state), goja.FLAG_FALSE, goja.FLAG_FALSE, goja.FLAG_FALSE))
}

func commandClass(name string, c *command) maker {
	return func(in *Instance) goja.Value {
		class, prototype := in.class(name, nil, func(call goja.ConstructorCall) *goja.Object {
			input := call.Argument(0)
			if missing(input) {
				input = in.vm.NewObject()
			}
			put(call.This, "input", input)
			return nil
		})
		in.attach(prototype, commandKey, c)
		return class
	}
}

// baseClient has what all clients share. Region, endpoint and credentials are kept and never used.
func baseClient(in *Instance) goja.Value {
	class, prototype := in.class("Client", nil, func(goja.ConstructorCall) *goja.Object { return nil })
	in.method(prototype, "send", func(c goja.FunctionCall) goja.Value { return in.send(c.This, c.Arguments) })
	in.method(prototype, "destroy", func(goja.FunctionCall) goja.Value { return goja.Undefined() })
	check(prototype.DefineAccessorProperty("middlewareStack", in.callback(func(goja.FunctionCall) goja.Value {
		panic(in.newError("Error", "middlewareStack is not available in a lab: wrap client.send in a function of your own"))
	}), nil, goja.FLAG_TRUE, goja.FLAG_FALSE))
	return class
}

func serviceClient(name string) maker {
	return func(in *Instance) goja.Value {
		class, _ := in.class(name, in.builtinObject(clientPackage, "__Client"), in.constructClient)
		return class
	}
}

func (in *Instance) constructClient(c goja.ConstructorCall) *goja.Object {
	config := in.vm.NewObject()
	if given, ok := c.Argument(0).(*goja.Object); ok {
		for _, name := range given.Keys() {
			put(config, name, given.Get(name))
		}
	}
	attempts := defaultAttempts
	if fromEnv, err := strconv.Atoi(field(in.builtin("node:process", "env"), "AWS_MAX_ATTEMPTS").String()); err == nil {
		attempts = fromEnv
	}
	if given := field(config, "maxAttempts"); !missing(given) && !isFunction(given) {
		attempts = int(given.ToInteger())
	}
	in.attach(config, retrierKey, &retrier{maxAttempts: attempts, quota: retryQuota})
	put(c.This, "config", config)
	return nil
}

// constructDocumentClient shares the wrapped client's config, as the SDK does: so they have one
// retry quota, and the last document client made from a client sets the options of them all.
func (in *Instance) constructDocumentClient(c goja.ConstructorCall) *goja.Object {
	config := field(c.Argument(0), "config")
	if hidden[retrier](config, retrierKey) == nil {
		in.throw("TypeError", "a document client wraps a client: write DynamoDBDocumentClient.from(new DynamoDBClient({}))")
	}
	put(config.ToObject(in.vm), "translateConfig", c.Argument(1))
	put(c.This, "config", config)
	return nil
}

func (in *Instance) documentClient(name string, parent *goja.Object) (class, prototype *goja.Object) {
	class, prototype = in.class(name, parent, in.constructDocumentClient)
	in.method(class, "from", func(c goja.FunctionCall) goja.Value { return in.construct(class, c.Arguments...) })
	return class, prototype
}

// aggregate gives a client a method for each command, paginator and waiter of its package. The
// methods are inherited from an object that makes each when it is first used.
func (in *Instance) aggregate(prototype *goja.Object, module string) {
	methods := in.vm.NewDynamicObject(clientMethods{in, module, prototype})
	check(methods.SetPrototype(prototype.Prototype()))
	check(prototype.SetPrototype(methods))
}

type clientMethods struct {
	in        *Instance
	module    string
	prototype *goja.Object
}

func (m clientMethods) export(method string) string {
	list := builtins()[m.module]()
	if method == "" || method[0] < 'a' {
		return ""
	}
	if name := strings.ToUpper(method[:1]) + method[1:] + "Command"; list[name] != nil {
		return name
	}
	if list[method] != nil && (strings.HasPrefix(method, "paginate") || strings.HasPrefix(method, "waitUntil")) {
		return method
	}
	return ""
}

func (m clientMethods) Get(method string) goja.Value {
	in, name := m.in, m.export(method)
	if name == "" {
		return nil
	}
	export := in.builtin(m.module, name)
	in.method(m.prototype, method, func(c goja.FunctionCall) goja.Value {
		if name != method {
			rest := c.Arguments[min(1, len(c.Arguments)):]
			return in.invoke(c.This, "send", append([]goja.Value{in.construct(export, c.Argument(0))}, rest...)...)
		}
		config := in.objectWith("client", c.This)
		if goja.IsNumber(c.Argument(1)) {
			put(config, "maxWaitTime", c.Argument(1))
		}
		return in.call(export, nil, in.invoke(in.vm.Get("Object"), "assign", config, c.Argument(1)), c.Argument(0))
	})
	return m.prototype.Get(method)
}

func (m clientMethods) Has(string) bool             { return false }
func (m clientMethods) Set(string, goja.Value) bool { return false }
func (m clientMethods) Delete(string) bool          { return false }
func (m clientMethods) Keys() []string              { return nil }

func aggregatedClient(name, module, parent string) maker {
	return func(in *Instance) goja.Value {
		class, prototype := in.class(name, in.builtinObject(module, parent), in.constructClient)
		in.aggregate(prototype, module)
		return class
	}
}
