// Package js runs a learner's JavaScript module, written for Node and the AWS SDK for
// JavaScript v3, inside the lab.
//
// Compile bundles the module once. Each Start gives an Instance with its own variables, as a
// separate process would have. An Instance has no thread and no clock: its Host delivers every
// reply and timer, so the host decides the order of events and a seed replays a run exactly.
//
// The SDK is written in Go and converts straight between JavaScript values and the engine's types.
// Every built-in is made on first use, which is what keeps an Instance cheap.
package js

import (
	"fmt"
	"time"

	"ddblab/internal/dynamo/engine/api"
)

// Host is the world outside an Instance. All its methods are called on the goroutine that drives
// the Instance, and its callbacks must be called there too.
type Host interface {
	Now() time.Time
	// Send makes one attempt at a request. It calls done later, or never.
	Send(req api.Request, done func(api.Reply))
	After(d time.Duration, fire func()) (cancel func())
	// Log takes the text of one console call, which is the learner's and may hold anything.
	Log(line string)
}

// Options set one Instance apart from another.
type Options struct {
	// Caller labels the requests.
	Caller string
	// Seed, together with Caller, fixes Math.random, node:crypto and the jitter of retries.
	Seed int64
	// Env is process.env.
	Env map[string]string
	// Crashed, if set, is told of an error that would end a Node process: an unhandled rejection,
	// or an exception in a timer. Calls in flight and later calls get the same error.
	Crashed func(*Error)
}

// Error is a failure of the learner's module. File and Line are the learner's own, and are zero
// when JavaScript keeps no place, as for a thrown string.
type Error struct {
	Name, Message string
	File          string
	Line, Column  int
	// Fatal marks a failure that the called function did not throw: a syntax error, a missing
	// export, a failed load, a crash, an interrupt or a stack overflow.
	Fatal bool
}

func (e *Error) Error() string {
	text := e.Message
	if e.Name != "" {
		text = e.Name + ": " + text
	}
	if e.Line > 0 {
		return fmt.Sprintf("%s:%d: %s", e.File, e.Line, text)
	}
	return text
}
