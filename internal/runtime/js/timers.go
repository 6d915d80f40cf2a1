package js

import (
	"slices"
	"time"

	"github.com/dop251/goja"
)

func (in *Instance) newTimerID() int64 {
	in.timerIDs++
	return in.timerIDs
}

func (in *Instance) schedule(id int64, wait time.Duration, fire func()) {
	in.timers[id] = in.host.After(wait, func() {
		in.enter(func() {
			if _, set := in.timers[id]; set {
				delete(in.timers, id)
				fire()
			}
		})
	})
}

func (in *Instance) clearTimer(id int64) {
	if cancel := in.timers[id]; cancel != nil {
		cancel()
	}
	delete(in.timers, id)
}

// timerDelay follows Node, which waits 1 ms when the delay is out of range or not a number.
func timerDelay(v goja.Value) time.Duration {
	const longest = 1<<31 - 1
	if ms := v.ToFloat(); ms >= 1 && ms <= longest {
		return time.Duration(ms) * time.Millisecond
	}
	return time.Millisecond
}

func (in *Instance) setTimer(c goja.FunctionCall, wait time.Duration, firstArgument int, repeat bool) goja.Value {
	callback := c.Argument(0)
	if !isFunction(callback) {
		in.throw("TypeError", `The "callback" argument must be of type function`)
	}
	args := slices.Clone(c.Arguments[min(firstArgument, len(c.Arguments)):])
	id := in.newTimerID()
	var fire func()
	fire = func() {
		if repeat {
			in.schedule(id, wait, fire)
		}
		in.call(callback, nil, args...)
	}
	in.schedule(id, wait, fire)
	handle := in.vm.CreateObject(in.builtinObject("native", "timerPrototype"))
	put(handle, "id", id)
	return handle
}

func timerPrototype(in *Instance) goja.Value {
	prototype := in.vm.NewObject()
	self := func(c goja.FunctionCall) goja.Value { return c.This }
	in.method(prototype, "ref", self)
	in.method(prototype, "unref", self)
	in.method(prototype, "valueOf", func(c goja.FunctionCall) goja.Value { return field(c.This, "id") })
	return prototype
}

func (in *Instance) resolveAfter(wait time.Duration, value goja.Value) goja.Value {
	promise, resolve, _ := in.vm.NewPromise()
	in.schedule(in.newTimerID(), wait, func() { check(resolve(value)) })
	return in.vm.ToValue(promise)
}

func clearTimer(in *Instance, c goja.FunctionCall) goja.Value {
	in.clearTimer(c.Argument(0).ToInteger())
	return goja.Undefined()
}

func timerExports() exports {
	return functions(map[string]function{
		"setTimeout": func(in *Instance, c goja.FunctionCall) goja.Value {
			return in.setTimer(c, timerDelay(c.Argument(1)), 2, false)
		},
		"setInterval": func(in *Instance, c goja.FunctionCall) goja.Value {
			return in.setTimer(c, timerDelay(c.Argument(1)), 2, true)
		},
		"setImmediate": func(in *Instance, c goja.FunctionCall) goja.Value { return in.setTimer(c, 0, 1, false) },
		"clearTimeout": clearTimer, "clearInterval": clearTimer, "clearImmediate": clearTimer,
	})
}

func timerPromiseExports() exports {
	list := functions(map[string]function{
		"setTimeout": func(in *Instance, c goja.FunctionCall) goja.Value {
			return in.resolveAfter(timerDelay(c.Argument(0)), c.Argument(1))
		},
		"setImmediate": func(in *Instance, c goja.FunctionCall) goja.Value { return in.resolveAfter(0, c.Argument(0)) },
	})
	list["scheduler"] = func(in *Instance) goja.Value {
		scheduler := in.objectWith("wait", in.builtin("node:timers/promises", "setTimeout"))
		put(scheduler, "yield", in.builtin("node:timers/promises", "setImmediate"))
		return scheduler
	}
	return list
}

// queueMicrotask also serves as process.nextTick, and so passes on its other arguments.
func queueMicrotask(in *Instance, c goja.FunctionCall) goja.Value {
	callback, args := c.Argument(0), slices.Clone(c.Arguments[min(1, len(c.Arguments)):])
	in.await(goja.Undefined(), func(goja.Value) { in.call(callback, nil, args...) }, nil)
	return goja.Undefined()
}
