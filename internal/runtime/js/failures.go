package js

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/dop251/goja"

	"ddblab/internal/runtime/runner"
)

// abort handles an error that no JavaScript code caught, or could catch.
func (in *Instance) abort(err error) {
	if stopped, ok := errors.AsType[*goja.InterruptedError](err); ok {
		failure := *in.interrupt.Load()
		locate(&failure, stackText(stopped.Stack()))
		in.die(&failure)
	} else if overflow, ok := errors.AsType[*goja.StackOverflowError](err); ok {
		const tooDeep = "Maximum call stack size exceeded: a function keeps calling itself. Check the case that should stop it"
		failure := &runner.Error{Name: "RangeError", Message: tooDeep}
		locate(failure, stackText(overflow.Stack()))
		in.die(failure)
	} else if thrown, ok := errors.AsType[*goja.Exception](err); ok && !in.reporting {
		// Describing the value can run the learner's getters, which can throw in turn.
		in.reporting = true
		in.run(func() { in.crash(thrown.Value(), "nothing caught this, so Node would exit") })
	} else {
		in.die(&runner.Error{Name: "Error", Message: "the module threw a value that cannot be shown"})
	}
}

func (in *Instance) trackRejection(promise *goja.Promise, operation goja.PromiseRejectionOperation) {
	if operation == goja.PromiseRejectionReject {
		in.rejected = append(in.rejected, promise)
	} else if i := slices.Index(in.rejected, promise); i >= 0 {
		in.rejected = slices.Delete(in.rejected, i, i+1)
	}
}

func (in *Instance) crashOnRejection() {
	in.crash(in.rejected[0].Result(), "nothing was waiting for this promise when it failed, so Node would exit: is an await missing?")
}

func (in *Instance) crash(reason goja.Value, why string) {
	failure := in.describe(reason)
	failure.Message += " (" + why + ")"
	in.die(failure)
}

// describe turns a thrown value into an Error.
func (in *Instance) describe(thrown goja.Value) *runner.Error {
	failure := &runner.Error{Name: "Error", Message: "a value that cannot be shown"}
	_ = in.vm.Try(func() {
		object, ok := thrown.(*goja.Object)
		if !ok || missing(object.Get("message")) {
			failure.Message = in.format([]goja.Value{thrown})
			return
		}
		failure.Message = object.Get("message").String()
		if name := object.Get("name"); !missing(name) {
			failure.Name = name.String()
		}
		if stack := object.Get("stack"); !missing(stack) {
			locate(failure, stack.String())
		}
	})
	return failure
}

// A frame reads "at name (file:line:column(pc))" or "at file:line:column(pc)".
var stackFrame = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^\tat (?:[^(\n]* \()?([^:\n]+\.m?js):(\d+):(\d+)`)
})

// locate takes the place from the innermost frame that lies in one of the learner's files.
func locate(e *runner.Error, stack string) {
	if match := stackFrame().FindStringSubmatch(stack); match != nil {
		e.File = strings.TrimPrefix(match[1], "/")
		e.Line, _ = strconv.Atoi(match[2])
		e.Column, _ = strconv.Atoi(match[3])
		e.Column++
	}
}

// stackDepth is how many frames are kept to find the learner's line.
const stackDepth = 8

func stackText(frames []goja.StackFrame) string {
	var stack strings.Builder
	for _, frame := range frames[:min(len(frames), stackDepth)] {
		if at := frame.Position(); at.Line > 0 {
			fmt.Fprintf(&stack, "\n\tat %s (%s:%d:%d)", frame.FuncName(), at.Filename, at.Line, at.Column)
		}
	}
	return stack.String()
}
