// Package runner is the contract between the grader and whatever runs an answer: a module of
// functions, a console script or a program of the learner's own.
//
// An Instance has no thread and no clock of its own. Its Host delivers every reply and timer,
// so the host decides the order of events, and a seed replays a run exactly.
package runner

import (
	"context"
	"fmt"
	"time"

	"ddblab/internal/dynamo/engine/api"
)

// MaxMemory bounds what an answer may hold.
const MaxMemory = 400 << 20

// OutOfMemory is the reason for stopping code that took more.
var OutOfMemory = fmt.Sprintf("it used more than %d MB of memory. Look for a list or a string that grows without end.", MaxMemory>>20)

// Runtime is an answer that is ready to run.
type Runtime interface {
	// Start makes an instance, which shares no variables with any other.
	Start(context.Context, Host, Options) (Instance, error)
}

// Instance is one running copy of an answer. Only Interrupt is safe from another goroutine.
type Instance interface {
	// Call runs a function, and gives done its result as untyped JSON. Many calls may be in flight, and done
	// may run before Call returns. It never runs if the function waits for something that never comes.
	Call(function string, args []any, done func(result any, err *Error))
	// Interrupt stops running code for good. Calls in flight fail with a Fatal error that carries the reason.
	Interrupt(reason string)
	// Close ends the instance as a kill would. Calls in flight never finish.
	Close()
}

// Host is the world outside an Instance. Its methods, and the callbacks that it is given,
// are called one at a time.
type Host interface {
	Now() time.Time
	// Send makes one attempt at a request. It calls done later, or never.
	Send(request api.Request, done func(api.Reply))
	After(delay time.Duration, fire func()) (cancel func())
	// Print takes what the answer prints, which may hold anything.
	Print(text string)
}

// Options set one Instance apart from another.
type Options struct {
	// Caller labels the requests.
	Caller string
	// Seed, together with Caller, fixes every random number, including the jitter of retries.
	Seed int64
	Env  map[string]string
}

// Error is a failure of an answer. File and Line are the learner's own, and are zero where no place is known.
type Error struct {
	Kind          Kind
	Name, Message string
	File          string
	Line, Column  int
}

// Kind says how a call failed.
type Kind uint8

// The kinds of failure.
const (
	// Thrown is an error that the function raised, and that its caller could catch.
	Thrown Kind = iota
	// Fatal ends the instance: a failed load, a crash, an interrupt or a stack overflow.
	Fatal
	// Missing means that the answer has no such function.
	Missing
	// Failed is a script or a program that went wrong as a whole. Its Message is a sentence for the learner.
	Failed
	// Overdue is a program that was stopped at its time limit. Its Message is that limit.
	Overdue
	// Unavailable means that the answer could not be run at all, which is no fault of its own.
	Unavailable
)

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

// Errorf makes an Error that has only a message.
func Errorf(kind Kind, format string, args ...any) *Error {
	return &Error{Kind: kind, Message: fmt.Sprintf(format, args...)}
}

// SlipListener is a Host that wants to hear of likely mistakes that raise no error, such as a forgotten await.
type SlipListener interface {
	Slip(*Error)
}
