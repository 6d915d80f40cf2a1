package js

import (
	"embed"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/dop251/goja"

	"ddblab/internal/base/text"
)

const (
	clientPackage   = "@aws-sdk/client-dynamodb"
	documentPackage = "@aws-sdk/lib-dynamodb"
	utilPackage     = "@aws-sdk/util-dynamodb"
	streamsPackage  = "@aws-sdk/client-dynamodb-streams"
)

// maker builds one value for one instance.
type maker func(*Instance) goja.Value

// exports are the names of a built-in module. Without a "default", the default is all of them.
type exports map[string]maker

var builtinModules map[string]func() exports

// builtins is filled through a function because the modules import each other.
func builtins() map[string]func() exports {
	listBuiltins.Do(func() {
		builtinModules = map[string]func() exports{
			clientPackage:   sync.OnceValue(clientExports),
			documentPackage: sync.OnceValue(documentExports),
			utilPackage:     sync.OnceValue(utilExports),
			streamsPackage:  sync.OnceValue(streamsExports),
			"globals":       sync.OnceValue(globalExports),
			"native":        sync.OnceValue(nativeExports),
			"webcrypto":     sync.OnceValue(webCryptoExports),
			"console":       sync.OnceValue(consoleExports),
		}
		for name, list := range nodeModules() {
			builtinModules["node:"+name] = func() exports { return list }
		}
	})
	return builtinModules
}

var listBuiltins sync.Once

// importable lists the modules that an answer may import.
func importable() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(builtins())), func(name string) bool {
		return !strings.HasPrefix(name, "@") && !strings.HasPrefix(name, "node:")
	})
}

func builtinName(specifier string) (string, error) {
	known := importable()
	for _, name := range []string{specifier, "node:" + specifier} {
		if slices.Contains(known, name) {
			return name, nil
		}
	}
	if specifier == "aws-sdk" || strings.HasPrefix(specifier, "aws-sdk/") {
		return "", fmt.Errorf("%q is version 2 of the SDK, and labs use version 3: import from %q and %q",
			specifier, clientPackage, documentPackage)
	}
	return "", fmt.Errorf("%q is not available in a lab. An answer can import its own files (\"./name.mjs\") and %s",
		specifier, strings.Join(known, ", "))
}

func noSuchExport(module, name string) string {
	message := fmt.Sprintf("%s has no export named %s", module, name)
	list, ok := builtins()[module]
	if !ok {
		return message
	}
	for _, other := range []string{documentPackage, clientPackage, utilPackage} {
		if builtins()[other]()[name] != nil {
			return fmt.Sprintf("%s: import it from %q", message, other)
		}
	}
	message += " in a lab"
	if near := text.Closest(name, slices.Sorted(maps.Keys(list()))); near != "" {
		return fmt.Sprintf("%s. Did you mean %s?", message, near)
	}
	return message
}

// builtinSource declares each export as a pure call, so the bundler drops those that go unused.
func builtinSource(module string) string {
	var source strings.Builder
	fmt.Fprintf(&source, "export default /*@__PURE__*/__labImport(%q,\"default\");\n", module)
	for _, name := range slices.Sorted(maps.Keys(builtins()[module]())) {
		if name != "default" {
			fmt.Fprintf(&source, "export var %s=/*@__PURE__*/__labImport(%q,%q);\n", name, module, name)
		}
	}
	return source.String()
}

type exportName struct{ module, name string }

// builtin gives this instance's copy of an export, or nil if there is no such name.
func (in *Instance) builtin(module, name string) goja.Value {
	key := exportName{module, name}
	if value, ok := in.made[key]; ok {
		return value
	}
	var value goja.Value
	if build := builtins()[module]()[name]; build != nil {
		value = build(in)
	} else if name == "default" {
		value = in.vm.NewDynamicObject(lazyModule{in, module})
	} else {
		return nil
	}
	in.made[key] = value
	return value
}

func (in *Instance) builtinObject(module, name string) *goja.Object {
	return in.builtin(module, name).ToObject(in.vm)
}

// from makes an export that is another module's.
func from(module, name string) maker {
	return func(in *Instance) goja.Value { return in.builtin(module, name) }
}

// lazyModule is an object whose properties are a module's exports, each made when first read.
type lazyModule struct {
	in     *Instance
	module string
}

func (m lazyModule) Get(name string) goja.Value {
	if !m.Has(name) {
		return nil
	}
	return m.in.builtin(m.module, name)
}

func (m lazyModule) Set(name string, value goja.Value) bool {
	m.in.made[exportName{m.module, name}] = value
	return m.Has(name)
}

func (m lazyModule) Has(name string) bool {
	return name != "default" && builtins()[m.module]()[name] != nil
}

func (m lazyModule) Delete(string) bool { return false }

func (m lazyModule) Keys() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(builtins()[m.module]())), func(name string) bool { return !m.Has(name) })
}

// Each file under lib is one function expression. It takes the native helpers and returns its exports.
//
//go:embed lib/*.js
var libraryFiles embed.FS

var compiledLibraries sync.Map

func (in *Instance) library(file string) *goja.Object {
	key := exportName{module: file}
	if value, ok := in.made[key]; ok {
		return value.ToObject(in.vm)
	}
	cached, _ := compiledLibraries.LoadOrStore(file, sync.OnceValue(func() *goja.Program {
		source, err := libraryFiles.ReadFile("lib/" + file + ".js")
		check(err)
		return goja.MustCompile("node:"+file, string(source), true)
	}))
	compile, _ := cached.(func() *goja.Program)
	setup, err := in.vm.RunProgram(compile())
	check(err)
	value := in.call(setup, nil, in.builtin("native", "default"))
	in.made[key] = value
	return value.ToObject(in.vm)
}

// fromLibrary exports the names, separated by spaces, that a file under lib returns.
func fromLibrary(file, names string) exports {
	list := exports{}
	for name := range strings.FieldsSeq(names) {
		list[name] = func(in *Instance) goja.Value { return in.library(file).Get(name) }
	}
	return list
}

func merge(lists ...exports) exports {
	all := exports{}
	for _, list := range lists {
		maps.Copy(all, list)
	}
	return all
}

// function is an exported function written in Go.
type function func(*Instance, goja.FunctionCall) goja.Value

func functions(all map[string]function) exports {
	list := exports{}
	for name, f := range all {
		list[name] = func(in *Instance) goja.Value {
			return in.function(name, func(c goja.FunctionCall) goja.Value { return f(in, c) })
		}
	}
	return list
}
