package js

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/dop251/goja"
)

// maxLogBytes bounds what one console call hands to the host.
const maxLogBytes = 8 << 10

const assertions = `ok equal notEqual strictEqual notStrictEqual deepEqual notDeepEqual deepStrictEqual
	notDeepStrictEqual match doesNotMatch throws doesNotThrow rejects doesNotReject fail ifError AssertionError strict`

func nodeModules() map[string]exports {
	strict := exports{"default": from("node:assert", "strict")}
	for name := range strings.FieldsSeq(assertions) {
		strict[name] = func(in *Instance) goja.Value { return field(in.builtin("node:assert", "strict"), name) }
	}
	return map[string]exports{
		"assert":          merge(fromLibrary("assert", assertions), exports{"default": from("node:assert", "ok")}),
		"assert/strict":   strict,
		"buffer":          merge(fromLibrary("buffer", "Buffer"), base64Exports()),
		"crypto":          cryptoExports(),
		"perf_hooks":      {"performance": performance},
		"process":         processExports(),
		"timers":          timerExports(),
		"timers/promises": timerPromiseExports(),
		"util": merge(fromLibrary("inspect", "inspect format"), fromLibrary("assert", "isDeepStrictEqual"),
			fromLibrary("web", "TextEncoder TextDecoder promisify")),
	}
}

func globalExports() exports {
	list := merge(fromLibrary("web", "TextEncoder TextDecoder structuredClone AbortController AbortSignal URLSearchParams"),
		functions(map[string]function{"queueMicrotask": queueMicrotask}),
		exports{
			"console":     console,
			"global":      func(in *Instance) goja.Value { return in.vm.GlobalObject() },
			"process":     from("node:process", "default"),
			"performance": from("node:perf_hooks", "performance"),
			"crypto":      from("node:crypto", "webcrypto"),
		})
	for _, module := range []string{"node:timers", "node:buffer"} {
		for name := range builtins()[module]() {
			list[name] = from(module, name)
		}
	}
	return list
}

// nativeExports are the helpers that the files under lib are given. lib/native.d.ts has their types.
func nativeExports() exports {
	return merge(encodingHelpers(), cryptoHelpers(), exports{"timerPrototype": timerPrototype}, functions(map[string]function{
		"builtin": func(in *Instance, c goja.FunctionCall) goja.Value {
			return in.builtin(c.Argument(0).String(), c.Argument(1).String())
		},
	}))
}

// format is util.format, which needs no JavaScript when it is given only plain text and numbers.
func (in *Instance) format(args []goja.Value) string {
	words := make([]string, len(args))
	for i, arg := range args {
		if goja.IsString(arg) || goja.IsNumber(arg) {
			words[i] = arg.String()
		}
		if words[i] == "" || i == 0 && len(args) > 1 && strings.Contains(words[0], "%") {
			return in.call(in.builtin("node:util", "format"), nil, args...).String()
		}
	}
	return strings.Join(words, " ")
}

func console(in *Instance) goja.Value {
	log := in.function("log", func(c goja.FunctionCall) goja.Value {
		line := in.format(c.Arguments)
		if len(line) > maxLogBytes {
			line = strings.ToValidUTF8(line[:maxLogBytes], "") + " ... (cut short)"
		}
		in.host.Print(line + "\n")
		return goja.Undefined()
	})
	object := in.vm.NewObject()
	for _, name := range []string{"log", "info", "debug", "warn", "error", "trace", "group", "groupCollapsed"} {
		put(object, name, log)
	}
	// The rarer methods are inherited from a library that loads when one is named.
	check(object.SetPrototype(in.vm.NewDynamicObject(lazyModule{in, "console"})))
	return object
}

func consoleExports() exports {
	return fromLibrary("console", "assert count countReset dir table time timeLog timeEnd groupEnd")
}

func (in *Instance) uptime() time.Duration { return in.host.Now().Sub(in.started) }

func performance(in *Instance) goja.Value {
	object := in.objectWith("timeOrigin", in.started.UnixMilli())
	in.method(object, "now", func(goja.FunctionCall) goja.Value {
		return in.vm.ToValue(float64(in.uptime()) / float64(time.Millisecond))
	})
	return object
}

func processExports() exports {
	written := fromLibrary("process", "argv hrtime stdout stderr exit pid")
	return merge(written, functions(map[string]function{"nextTick": queueMicrotask}), exports{
		"env": func(in *Instance) goja.Value {
			env := in.vm.NewObject()
			for _, name := range slices.Sorted(maps.Keys(in.options.Env)) {
				put(env, name, in.options.Env[name])
			}
			return env
		},
	})
}
