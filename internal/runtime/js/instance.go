package js

import (
	"context"
	"fmt"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/dop251/goja"

	"ddblab/internal/runtime/runner"
)

// maxCallDepth is close to what Node's default stack allows.
const maxCallDepth = 10_000

// internalError names a Go panic, which must not take the program that hosts the module down.
const internalError = "InternalError"

// Instance is one running copy of a module. Only Interrupt is safe from another goroutine.
type Instance struct {
	program *Program
	host    runner.Host
	options runner.Options
	vm      *goja.Runtime
	random  *rand.Rand
	started time.Time

	objectPrototype *goja.Object
	made            map[exportName]goja.Value
	runTask         goja.Callable
	task            func()

	loading  bool
	exported *goja.Object // nil until the module has loaded
	waiting  []func()     // calls made before that

	busy       bool
	events     []func()
	outbox     []*exchange
	timers     map[int64]func()
	timerIDs   int64
	requestIDs int
	rejected   []*goja.Promise

	justSent  *exchange     // the latest request of this turn
	forgotten *runner.Error // the first sign of a missing await

	calls    map[int]func(any, *runner.Error) // in flight, by number
	callIDs  int
	finished []func()

	interrupt atomic.Pointer[runner.Error]
	reporting bool
	dead      *runner.Error
}

// Start makes an instance. The module's top-level code runs at the first Call, where an endless
// loop in it can be interrupted.
func (p *Program) Start(_ context.Context, h runner.Host, o runner.Options) (runner.Instance, error) {
	caller := fnv.New64a()
	_, _ = caller.Write([]byte(o.Caller))
	in := &Instance{
		program: p, host: h, options: o, vm: goja.New(), started: h.Now(),
		random: rand.New(rand.NewPCG(uint64(o.Seed), caller.Sum64())), //nolint:gosec // Runs must be repeatable.
		made:   map[exportName]goja.Value{},
		timers: map[int64]func(){},
		calls:  map[int]func(any, *runner.Error){},
	}
	in.vm.SetTimeSource(h.Now)
	in.vm.SetRandSource(in.random.Float64)
	in.vm.SetMaxCallStackSize(maxCallDepth)
	in.vm.SetPromiseRejectionTracker(in.trackRejection)
	in.objectPrototype = in.vm.NewObject().Prototype()
	in.runTask, _ = goja.AssertFunction(in.vm.ToValue(func(goja.FunctionCall) goja.Value {
		in.task()
		return goja.Undefined()
	}))
	// Node's globals are inherited, so that none is made before it is named.
	if err := in.vm.GlobalObject().SetPrototype(in.vm.NewDynamicObject(lazyModule{in, "globals"})); err != nil {
		return nil, fmt.Errorf("setting up JavaScript: %w", err)
	}
	return in, nil
}

// Call runs an exported function and gives done what it returns or resolves to, as JSON would
// carry it; Sets become lists and Maps objects. Many calls may be in flight, and done may run
// before Call returns. It never runs if the function waits for something that never comes.
func (in *Instance) Call(name string, args []any, done func(result any, err *runner.Error)) {
	if in.dead != nil {
		done(nil, in.dead)
		return
	}
	in.callIDs++
	id := in.callIDs
	in.calls[id] = done
	in.enter(func() {
		if in.exported != nil {
			in.begin(id, name, args)
			return
		}
		in.waiting = append(in.waiting, func() { in.begin(id, name, args) })
		if !in.loading {
			in.load()
		}
	})
}

// Interrupt stops running code for good. Calls in flight fail with a Fatal error that carries the
// reason: at once if code is running, and otherwise at the instance's next event.
func (in *Instance) Interrupt(reason string) {
	in.interrupt.CompareAndSwap(nil, &runner.Error{Name: "Interrupted", Message: reason, Kind: runner.Fatal})
	in.vm.Interrupt(reason)
}

// Close has nothing to do, since an instance holds only memory.
func (in *Instance) Close() {}

func (in *Instance) load() {
	in.loading = true
	in.watchPromises()
	for _, p := range in.program.patches {
		p.apply(in)
	}
	module, err := in.vm.RunProgram(in.program.code)
	check(err)
	var exported *goja.Object
	importer := in.callback(func(c goja.FunctionCall) goja.Value {
		return in.builtin(c.Argument(0).String(), c.Argument(1).String())
	})
	exporter := in.callback(func(c goja.FunctionCall) goja.Value {
		exported = c.Argument(0).ToObject(in.vm)
		return goja.Undefined()
	})
	in.await(in.call(module, nil, importer, exporter), func(goja.Value) {
		in.exported = exported
		in.events = append(in.events, in.waiting...)
		in.waiting = nil
	}, func(reason goja.Value) {
		in.die(in.describe(reason))
	})
}

func (in *Instance) begin(id int, name string, args []any) {
	function := in.exported.Get(name)
	if !isFunction(function) || !slices.Contains(in.exported.Keys(), name) {
		in.finish(id, nil, in.notExported(name))
		return
	}
	fail := func(reason goja.Value) { in.finish(id, nil, in.blameAwait(in.describe(reason), name)) }
	thrown := in.vm.Try(func() {
		values := make([]goja.Value, len(args))
		for i, arg := range args {
			values[i] = in.fromUntyped(arg)
		}
		in.await(in.call(function, nil, values...), func(result goja.Value) {
			in.noteUnawaited()
			if thrown := in.vm.Try(func() { in.finish(id, in.toUntyped(result, 0), nil) }); thrown != nil {
				fail(thrown.Value())
			}
		}, fail)
	})
	if thrown != nil {
		fail(thrown.Value())
	}
}

func (in *Instance) notExported(name string) *runner.Error {
	message := fmt.Sprintf("%s does not export a function named %s: write export async function %s(...)", in.program.entry, name, name)
	if names := in.exported.Keys(); len(names) > 0 {
		message += ". It exports " + strings.Join(names, ", ")
	}
	return &runner.Error{Name: "MissingExport", Message: message, File: in.program.entry, Kind: runner.Missing}
}

// finish holds a call's outcome until JavaScript has stopped, since done may well call in again.
func (in *Instance) finish(id int, result any, err *runner.Error) {
	if done, ok := in.calls[id]; ok {
		delete(in.calls, id)
		in.finished = append(in.finished, func() { done(result, err) })
	}
}

// enter is one turn of the event loop: the event, the microtasks that follow, then their requests.
func (in *Instance) enter(event func()) {
	in.events = append(in.events, event)
	if in.busy {
		return
	}
	in.busy = true
	for i := 0; i < len(in.events) && in.dead == nil; i++ {
		in.run(in.events[i])
		for len(in.outbox) > 0 && in.dead == nil {
			in.run(in.flushOutbox)
		}
		if len(in.rejected) > 0 && in.dead == nil {
			in.run(in.crashOnRejection)
		}
	}
	clear(in.events)
	in.events, in.busy = in.events[:0], false
	for len(in.finished) > 0 {
		next := in.finished[0]
		in.finished = in.finished[1:]
		next()
	}
}

func (in *Instance) run(task func()) {
	if stop := in.interrupt.Load(); stop != nil {
		in.die(stop)
		return
	}
	defer func() {
		if fault := recover(); fault != nil {
			const ourBug = "ddblab's JavaScript runtime failed, which is a bug in ddblab: %v"
			in.die(&runner.Error{Name: internalError, Message: fmt.Sprintf(ourBug, fault)})
		}
	}()
	in.task, in.justSent = task, nil
	if _, err := in.runTask(nil); err != nil {
		in.abort(err)
	}
}

// die fails every call, now and later, as the end of a process would.
func (in *Instance) die(err *runner.Error) {
	if in.dead != nil {
		return
	}
	err.Kind = runner.Fatal
	in.dead = err
	for _, id := range slices.Sorted(maps.Keys(in.timers)) {
		in.clearTimer(id)
	}
	for _, id := range slices.Sorted(maps.Keys(in.calls)) {
		in.finish(id, nil, err)
	}
}
