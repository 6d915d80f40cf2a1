package python

import (
	"bytes"
	"context"
	"encoding/json"
	"hash/fnv"
	"maps"
	"math"
	"slices"
	"strconv"
	"time"

	"ddblab/internal/base/text"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/runtime/runner"
)

const (
	// mostCalls are under way at once, because each takes a thread. Only a load that is throttled has more.
	mostCalls = 400
	// queueTime is how long a further call waits before it looks for a free thread again.
	queueTime = 250 * time.Millisecond
)

// instance is one copy of an answer's modules.
type instance struct {
	*process
	number int
	host   runner.Host
	caller string
	open   map[int]func(any, *runner.Error)
	closed bool
}

// Start implements runner.Runtime. The top of the module runs at the first Call.
func (p *program) Start(_ context.Context, host runner.Host, options runner.Options) (runner.Instance, error) {
	if err := p.load(); err != nil {
		return nil, err
	}
	in := &instance{
		process: p.process, number: p.process.next(), host: host, caller: options.Caller, open: map[int]func(any, *runner.Error){},
	}
	caller := fnv.New64a()
	_, _ = caller.Write([]byte(options.Caller))
	in.post("start", in.number, host.Now(), encode([]any{p.number, uint64(options.Seed) ^ caller.Sum64(), options.Env}))
	return in, nil
}

// Call implements runner.Instance. It takes the function's name as the lab has it, in camelCase.
func (in *instance) Call(function string, args []any, done func(any, *runner.Error)) {
	if in.calls >= mostCalls && in.ended.Load() == nil {
		in.host.After(queueTime, func() { in.Call(function, args, done) })
		return
	}
	number := in.next()
	in.open[number] = done
	in.calls++
	in.deliver("call", number, encode([]any{in.number, text.SnakeCase(function), args}))
}

// Interrupt implements runner.Instance. It stops the other instances too.
func (in *instance) Interrupt(reason string) { in.stop(reason) }

// Close implements runner.Instance.
func (in *instance) Close() {
	if !in.closed {
		in.calls -= len(in.open)
		in.closed, in.open = true, map[int]func(any, *runner.Error){}
		in.post("close", in.number, time.Unix(0, 0), nil)
	}
}

// deliver gives the guest a turn. Calls end last, since the host may well call in again then.
func (in *instance) deliver(kind string, number int, payload []byte) {
	if in.closed {
		return
	}
	in.post(kind, number, in.host.Now(), payload)
	messages, failure := in.turn()
	for _, m := range messages {
		in.request(m)
	}
	for _, m := range messages {
		switch m.kind {
		case "return":
			in.finish(m.number, decodeResult(m.payload), nil)
		case "raise":
			in.finish(m.number, nil, m.failure(runner.Thrown))
		case "fatal":
			in.finish(m.number, nil, m.failure(runner.Fatal))
		case "missing":
			in.finish(m.number, nil, m.failure(runner.Missing))
		}
	}
	if failure != nil {
		for _, call := range slices.Sorted(maps.Keys(in.open)) {
			in.finish(call, nil, failure)
		}
	}
}

// request does what a message asks of the host.
func (in *instance) request(m message) {
	switch m.kind {
	case "print":
		var printed string
		_ = json.Unmarshal(m.payload, &printed) // what cannot be read prints nothing
		in.host.Print(printed)
	case "slip":
		if host, listens := in.host.(runner.SlipListener); listens {
			host.Slip(m.failure(runner.Thrown))
		}
	case "sleep":
		nanoseconds, _ := strconv.ParseUint(string(m.payload), 10, 62)
		in.host.After(time.Duration(nanoseconds), func() { in.deliver("timer", m.number, nil) })
	case "send", "resend":
		answer := func(reply api.Reply) {
			body, status := api.Encode([]byte("000 "), reply)
			copy(body, strconv.Itoa(status))
			in.deliver("reply", m.number, body)
		}
		op, body, _ := bytes.Cut(m.payload, []byte(" "))
		request, refusal := api.Decode(string(op), body)
		if refusal != nil {
			in.host.After(0, func() { answer(api.Reply{Err: refusal}) })
			return
		}
		request.Caller, request.Resent = in.caller, m.kind == "resend"
		in.host.Send(request, answer)
	}
}

func (in *instance) finish(number int, result any, failure *runner.Error) {
	if done := in.open[number]; done != nil {
		delete(in.open, number)
		in.calls--
		done(result, failure)
	}
}

func decodeResult(payload []byte) (result any) {
	decoder := json.NewDecoder(bytes.NewReader(payload))
	decoder.UseNumber()
	_ = decoder.Decode(&result) // what cannot be read is null
	return withNumbers(result)
}

// withNumbers makes whole numbers ints and the others floats, as the other runtimes give them.
func withNumbers(value any) any {
	switch value := value.(type) {
	case json.Number:
		if whole, err := strconv.Atoi(string(value)); err == nil {
			return whole
		}
		number, _ := value.Float64()
		if number == math.Trunc(number) && math.Abs(number) < 1<<53 {
			return int(number)
		}
		return number
	case []any:
		for i, member := range value {
			value[i] = withNumbers(member)
		}
	case map[string]any:
		for name, member := range value {
			value[name] = withNumbers(member)
		}
	}
	return value
}
