//go:build external

package verify

import (
	"bufio"
	"context"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"testing"
	"time"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/runtime/runner"
	"ddblab/internal/test/must"
	"ddblab/internal/test/testrig"
	"ddblab/labs"
)

// node runs an answer's module under Node with the real SDK, in lockstep with the grader: each
// message lets the module run until it waits, and the reply lists what it now waits for.
type node struct {
	t         *testing.T
	to        *json.Encoder
	from      *json.Decoder
	instances int
	// waiting holds, by id, what to do when a call ends, and how to cancel a timer.
	calls  map[int]func(any, *runner.Error)
	timers map[int]func()
}

type nodeMessage struct {
	Do       string            `json:"do"`
	ID       int               `json:"id"`
	Instance int               `json:"instance"`
	Now      int64             `json:"now"`
	Env      map[string]string `json:"env,omitempty"`
	Function string            `json:"function,omitempty"`
	Args     []any             `json:"args,omitempty"`
	Status   int               `json:"status,omitempty"`
	Body     string            `json:"body,omitempty"`
}

type nodeEvent struct {
	Did, Op, Body string
	ID            int
	Millis        float64
	Result        any
	Thrown        *runner.Error
}

func startNode(t *testing.T, answer labs.Files) *node {
	dir := testrig.NodeDir(t)
	writeFiles(t, dir, answer)
	bridge, err := os.ReadFile(filepath.Join("testdata", "bridge.mjs"))
	must.Succeed(t, err)
	writeFiles(t, dir, labs.Files{"ddblab-bridge.mjs": string(bridge)})
	cmd := testrig.Command(t, nowhere, "node", "ddblab-bridge.mjs")
	cmd.Dir, cmd.Stderr = dir, t.Output()
	cmd.Env = append(cmd.Env, "NODE_NO_WARNINGS=1", "TZ=UTC")
	input, err := cmd.StdinPipe()
	must.Succeed(t, err)
	output, err := cmd.StdoutPipe()
	must.Succeed(t, err)
	must.Succeed(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // the test's context kills it
	return &node{
		t: t, to: json.NewEncoder(input), from: json.NewDecoder(bufio.NewReader(output)),
		calls: map[int]func(any, *runner.Error){}, timers: map[int]func(){},
	}
}

func (n *node) Start(_ context.Context, host runner.Host, options runner.Options) (runner.Instance, error) {
	n.instances++
	return &nodeInstance{n, host, options.Env, n.instances}, nil
}

type nodeInstance struct {
	*node
	host runner.Host
	env  map[string]string
	id   int
}

func (i *nodeInstance) Interrupt(string) {}

func (i *nodeInstance) Close() {}

func (i *nodeInstance) Call(function string, args []any, done func(any, *runner.Error)) {
	id := len(i.calls) + 1
	i.calls[id] = done
	i.tell(nodeMessage{Do: "call", ID: id, Function: function, Args: args})
}

func (i *nodeInstance) tell(message nodeMessage) {
	message.Instance, message.Now, message.Env = i.id, i.host.Now().UnixMilli(), i.env
	must.Succeed(i.t, i.to.Encode(message))
	var events []nodeEvent
	must.Succeed(i.t, i.from.Decode(&events))
	for _, event := range events {
		switch event.Did {
		case "send":
			i.send(event)
		case "wait":
			delay := time.Duration(event.Millis * float64(time.Millisecond))
			i.timers[event.ID] = i.host.After(delay, func() { i.tell(nodeMessage{Do: "wake", ID: event.ID}) })
		case "print":
			i.host.Print(event.Body + "\n")
		case "cancel":
			i.timers[event.ID]()
		case "return":
			i.calls[event.ID](wholeNumbers(event.Result), event.Thrown)
		}
	}
}

func (i *nodeInstance) send(event nodeEvent) {
	answer := func(reply api.Reply) {
		body, status := api.Encode(nil, reply)
		i.tell(nodeMessage{Do: "reply", ID: event.ID, Status: status, Body: string(body)})
	}
	if request, refusal := api.Decode(event.Op, []byte(event.Body)); refusal != nil {
		i.host.After(0, func() { answer(api.Reply{Err: refusal}) })
	} else {
		i.host.Send(request, answer)
	}
}

// wholeNumbers gives a result the types that the embedded runtime gives it.
func wholeNumbers(value any) any {
	switch value := value.(type) {
	case float64:
		if value == math.Trunc(value) && math.Abs(value) < 1<<53 {
			return int(value)
		}
	case []any:
		for i := range value {
			value[i] = wholeNumbers(value[i])
		}
	case map[string]any:
		for name := range value {
			value[name] = wholeNumbers(value[name])
		}
	}
	return value
}
