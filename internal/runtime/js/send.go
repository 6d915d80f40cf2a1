package js

import (
	"reflect"
	"slices"
	"strconv"
	"time"

	"github.com/dop251/goja"

	"ddblab/internal/dynamo/engine/api"
)

// The SDK's standard retry mode, as its DynamoDB clients set it.
const (
	defaultAttempts = 4
	retryQuota      = 500
	throttlingCost  = 5
	transientCost   = 14
	throttlingDelay = time.Second
	transientDelay  = 25 * time.Millisecond
	maxRetryDelay   = 20 * time.Second
)

var throttlingCodes = []string{
	api.CodeThrottling, api.CodeProvisionedThroughput, api.CodeRequestLimit, api.CodeLimitExceeded,
	"TransactionInProgressException",
}

// retrier is one client's allowance. Each retry spends from the quota and each success refills it.
type retrier struct{ maxAttempts, quota int }

// exchange is one client.send, over all its attempts.
type exchange struct {
	command         *command
	input           goja.Value
	translate       goja.Value
	retrier         *retrier
	resolve, reject func(any) error
	site            []goja.StackFrame // turned into lines only if the call fails

	request  api.Request
	attempts int
	spent    int // the quota that the last retry took
	delay    time.Duration
	aborted  bool
}

func (in *Instance) send(client goja.Value, args []goja.Value) goja.Value {
	c := goja.FunctionCall{Arguments: args}
	config := field(client, "config")
	x := &exchange{
		command: hidden[command](c.Argument(0), commandKey), retrier: hidden[retrier](config, retrierKey),
		input: field(c.Argument(0), "input"), translate: field(config, "translateConfig"),
		site: in.vm.CaptureCallStack(stackDepth, nil),
	}
	if x.retrier == nil {
		in.throw("TypeError", "send was called without its client: write client.send(command)")
	}
	if x.command == nil {
		in.throw("TypeError", "command.resolveMiddleware is not a function (send takes a command, as in send(new GetCommand({ ... })))")
	}
	in.justSent = x
	var promise *goja.Promise
	promise, x.resolve, x.reject = in.vm.NewPromise()
	if signal := field(c.Argument(1), "abortSignal"); !missing(signal) {
		in.abortOn(signal, x)
	}
	// A document command is marshalled at once. The SDK reads any other only after send has
	// returned, and so sees changes made to its input meanwhile.
	if x.command.document {
		in.dispatch(x)
	} else {
		in.outbox = append(in.outbox, x)
	}
	result := in.vm.ToValue(promise)
	if callback := args[len(args)-1]; isFunction(callback) {
		in.await(result, func(output goja.Value) { in.call(callback, nil, goja.Null(), output) },
			func(reason goja.Value) { in.call(callback, nil, reason) })
		return goja.Undefined()
	}
	return result
}

func (in *Instance) abortOn(signal goja.Value, x *exchange) {
	abort := func(goja.FunctionCall) goja.Value {
		failure := in.newError("Error", "Request aborted")
		put(failure, "name", "AbortError")
		x.aborted = true
		in.fail(x, failure)
		return goja.Undefined()
	}
	if field(signal, "aborted").ToBoolean() {
		abort(goja.FunctionCall{})
	} else {
		in.invoke(signal, "addEventListener", in.vm.ToValue("abort"), in.callback(abort))
	}
}

func (in *Instance) flushOutbox() {
	outbox := in.outbox
	in.outbox = nil
	for _, x := range outbox {
		in.dispatch(x)
	}
}

func (in *Instance) dispatch(x *exchange) {
	var refusal *api.Error
	if thrown := in.vm.Try(func() { refusal = in.readRequest(x) }); thrown != nil {
		in.fail(x, thrown.Value())
	} else if refusal != nil {
		// Like any refusal, this one comes in a later turn of the event loop.
		x.attempts = 1
		in.schedule(in.newTimerID(), 0, func() { in.fail(x, in.serviceError(x, refusal)) })
	} else {
		in.attempt(x)
	}
}

func (in *Instance) readRequest(x *exchange) *api.Error {
	op, served := api.Lookup(x.command.op)
	if !served {
		return api.UnknownOperation(x.command.op)
	}
	reader := inputReader{
		in: in, document: x.command.document, path: make([]string, 0, 6),
		options: readMarshallOptions(field(x.translate, "marshallOptions")),
	}
	input := reflect.New(op.Input)
	reader.read(x.input, input.Elem())
	x.request = api.Request{Op: op.Name, Input: input.Interface(), Caller: in.options.Caller, Blank: reader.blank}
	return reader.refusal
}

func (in *Instance) attempt(x *exchange) {
	if x.aborted {
		return
	}
	x.request.Resent = x.attempts > 0
	x.attempts++
	in.host.Send(x.request, func(reply api.Reply) { in.enter(func() { in.receive(x, reply) }) })
}

func (in *Instance) receive(x *exchange, reply api.Reply) {
	if reply.Err != nil {
		if !in.retry(x, reply.Err) {
			in.fail(x, in.serviceError(x, reply.Err))
		}
		return
	}
	x.retrier.quota = min(retryQuota, x.retrier.quota+max(x.spent, 1))
	writer := outputWriter{in, in.typedValue}
	if x.command.document {
		writer.attribute = in.unmarshaller(field(x.translate, "unmarshallOptions")).value
	}
	var output *goja.Object
	if thrown := in.vm.Try(func() {
		if reply.Output == nil {
			output = in.vm.NewObject()
		} else {
			output = writer.write(reflect.ValueOf(reply.Output)).ToObject(in.vm)
		}
	}); thrown != nil {
		in.fail(x, thrown.Value())
		return
	}
	put(output, "$metadata", in.metadata(x, 200))
	check(x.resolve(output))
}

// retry schedules another attempt, with full jitter, if the SDK would make one.
func (in *Instance) retry(x *exchange, refusal *api.Error) bool {
	cost, base := transientCost, transientDelay
	if slices.Contains(throttlingCodes, refusal.Code) {
		cost, base = throttlingCost, throttlingDelay
	} else if refusal.Code != api.CodeInternal {
		return false
	}
	if x.attempts >= x.retrier.maxAttempts || x.retrier.quota < cost {
		return false
	}
	x.retrier.quota -= cost
	ceiling := min(base<<min(x.attempts-1, 16), maxRetryDelay)
	wait := time.Duration(in.random.Float64() * float64(ceiling)).Truncate(time.Millisecond)
	x.spent, x.delay = cost, x.delay+wait
	in.schedule(in.newTimerID(), max(wait, time.Millisecond), func() { in.attempt(x) })
	return true
}

// fail rejects a send. An error made outside the learner's code gets the place of the call.
func (in *Instance) fail(x *exchange, reason goja.Value) {
	if object, ok := reason.(*goja.Object); ok && object.ClassName() == "Error" {
		hide(object, "stack", in.vm.ToValue(object.String()+stackText(x.site)))
	}
	check(x.reject(reason))
}

func (in *Instance) metadata(x *exchange, status int) goja.Value {
	in.requestIDs++
	metadata := in.objectWith("httpStatusCode", status)
	put(metadata, "requestId", "LAB"+strconv.Itoa(in.requestIDs))
	put(metadata, "attempts", x.attempts)
	put(metadata, "totalRetryDelay", x.delay.Milliseconds())
	return metadata
}
