// Package watchdog bounds what an answer may use of the real machine, in the process that grades it.
package watchdog

import (
	"context"
	"fmt"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"time"

	"ddblab/internal/runtime/runner"
	"ddblab/labs"
)

// Limits on an answer's use of the real machine.
const (
	// maxSpin is how long an answer may compute without sending a request or waiting.
	maxSpin = 3 * time.Second
	// collectHardFrom keeps a lab within what CloudShell can spare.
	collectHardFrom = 138 << 20
	// maxStack ends recursion inside a JavaScript built-in, which the runtime does not count.
	maxStack = 64 << 20
	// Tick is how often the watchdog looks.
	Tick = 10 * time.Millisecond
)

// LimitRuntime sets the Go runtime's own limits, for the whole process.
func LimitRuntime() {
	// Collect harder near the limit, so that only live memory counts against an answer.
	debug.SetMemoryLimit(collectHardFrom)
	debug.SetMaxStack(maxStack)
	preferHugePages()
}

// Interruptible is code of the answer that can be stopped.
type Interruptible interface{ Interrupt(reason string) }

// Watchdog stops an answer that spins or hoards memory. Its zero value only takes notes, until Watch is called.
type Watchdog struct {
	mu      sync.Mutex
	running Interruptible
	ticks   int
	fired   bool
	// expression is the jq of spec that is being evaluated, if any.
	spec       *labs.Spec
	expression labs.JQ
}

// Evaluating says which jq of a pack is running, so that it can be blamed.
func (w *Watchdog) Evaluating(spec *labs.Spec, expression labs.JQ) {
	w.mu.Lock()
	w.spec, w.expression = spec, expression
	w.mu.Unlock()
}

// whereabouts tells a pack's author which of their expressions was running.
func (w *Watchdog) whereabouts() string {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.expression == "" {
		return ""
	}
	return " The jq at " + w.spec.PlaceOfJQ(w.expression) + " was running."
}

// Work says that the answer's own code has control.
func (w *Watchdog) Work(running Interruptible) {
	w.mu.Lock()
	w.running, w.ticks = running, 0
	w.mu.Unlock()
}

// Rest says that the grader has control again.
func (w *Watchdog) Rest() { w.Work(nil) }

// HasFired reports whether an answer has been interrupted.
func (w *Watchdog) HasFired() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.fired
}

// Watch runs until ctx ends. It calls abort for what an interrupt cannot cure.
func (w *Watchdog) Watch(ctx context.Context, abort func(reason string)) {
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	// Ticks are counted rather than time, so that a suspended process is not taken for a spinning one.
	ticker := time.NewTicker(Tick)
	defer ticker.Stop()
	spin := fmt.Sprintf("it computed for %s without sending a request or waiting. Look for a loop that never ends.", maxSpin)
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		if metrics.Read(heap); heap[0].Value.Uint64()+heap[1].Value.Uint64() > runner.MaxMemory {
			abort(runner.OutOfMemory + w.whereabouts())
			return
		}
		w.mu.Lock()
		if w.running != nil {
			w.ticks++
		}
		running, ticks := w.running, time.Duration(w.ticks)*Tick
		w.fired = w.fired || ticks >= maxSpin
		w.mu.Unlock()
		switch ticks {
		case maxSpin:
			running.Interrupt(spin)
		case maxSpin + time.Second:
			abort(spin)
			return
		}
	}
}
