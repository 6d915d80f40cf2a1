package js

import (
	"fmt"
	"slices"

	"github.com/dop251/goja"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/runtime/runner"
)

const writeAwait = "Write await before the call. For a list of calls, write await Promise.all(list)"

// promiseWatch stands behind Promise.prototype, where it hears of each property that is read from a promise and is not there.
// It has no properties, so code runs as it does in Node.
type promiseWatch struct{ in *Instance }

func (w promiseWatch) Get(name string) goja.Value {
	w.in.misread("reads " + name + " from")
	return nil
}

func (promiseWatch) Set(string, goja.Value) bool { return false }
func (promiseWatch) Has(string) bool             { return false }
func (promiseWatch) Delete(string) bool          { return true }
func (promiseWatch) Keys() []string              { return nil }

func (in *Instance) watchPromises() {
	// A dynamic object is not asked for symbols.
	lists := in.vm.NewObject()
	check(lists.DefineAccessorPropertySymbol(goja.SymIterator, in.callback(func(goja.FunctionCall) goja.Value {
		in.misread("expects a list, and gets")
		return goja.Undefined()
	}), nil, goja.FLAG_TRUE, goja.FLAG_FALSE))
	watch := in.vm.NewDynamicObject(promiseWatch{in})
	check(watch.SetPrototype(lists))
	check(in.prototypeOf(in.vm.Get("Promise")).SetPrototype(watch))
}

// misread notes the first time that the learner's own code takes a promise for its value.
func (in *Instance) misread(how string) {
	if in.forgotten != nil {
		return
	}
	frames := in.vm.CaptureCallStack(2, nil)
	at := slices.IndexFunc(frames, func(frame goja.StackFrame) bool { return frame.Position().Line > 0 })
	if at < 0 {
		return
	}
	slip := &runner.Error{}
	if locate(slip, stackText(frames[at:at+1])); slip.Line == 0 {
		return
	}
	slip.Message = fmt.Sprintf("an await is missing. Line %d %s a Promise, which is a value that has not arrived yet. %s",
		slip.Line, how, writeAwait)
	locate(slip, in.sentFrom(frames[at].FuncName()))
	in.forgotten = slip
	in.suspect(slip)
}

// sentFrom is the place in a function that led to the latest request of this turn, or "".
func (in *Instance) sentFrom(function string) string {
	if in.justSent == nil {
		return ""
	}
	site := in.justSent.site
	at := slices.IndexFunc(site, func(frame goja.StackFrame) bool { return frame.FuncName() == function })
	if at < 0 {
		return ""
	}
	return stackText(site[at:])
}

// noteUnawaited is called as a function returns, to find a write that it has only just sent.
func (in *Instance) noteUnawaited() {
	if in.justSent == nil {
		return
	}
	if op, _ := api.Lookup(in.justSent.command.op); op.Writes {
		slip := &runner.Error{Message: "an await is missing. Nothing waits for this " + op.Name + ". " + writeAwait}
		locate(slip, stackText(in.justSent.site))
		in.suspect(slip)
	}
}

func (in *Instance) suspect(slip *runner.Error) {
	if host, listens := in.host.(runner.SlipListener); listens {
		host.Slip(slip)
	}
}

// blameAwait puts a forgotten await in place of the error that it led to.
func (in *Instance) blameAwait(failure *runner.Error, function string) *runner.Error {
	switch {
	case failure.Name != "TypeError":
	case in.forgotten != nil:
		blamed := *in.forgotten
		blamed.Name = failure.Name
		return &blamed
	case failure.Message == promiseInResult:
		locate(failure, in.sentFrom(function))
	}
	return failure
}

const promiseInResult = "an await is missing. The result holds a Promise in place of its value. " + writeAwait
