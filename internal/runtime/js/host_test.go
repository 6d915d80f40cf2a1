package js

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/runtime/runner"
)

// testHost runs events in the order of their virtual times.
type testHost struct {
	answer   func(api.Request) api.Reply
	clock    *clock.Virtual
	events   []*testEvent
	requests []api.Request
	lines    []string
}

type testEvent struct {
	at   time.Time
	fire func()
}

func newHost(answer func(api.Request) api.Reply) *testHost {
	return &testHost{answer: answer, clock: clock.NewVirtual(clock.Epoch)}
}

func succeed(api.Request) api.Reply { return api.Reply{} }

func (h *testHost) Now() time.Time    { return h.clock.Now() }
func (h *testHost) Print(line string) { h.lines = append(h.lines, strings.TrimSuffix(line, "\n")) }

func (h *testHost) Send(request api.Request, done func(api.Reply)) {
	h.requests = append(h.requests, request)
	h.After(0, func() { done(h.answer(request)) })
}

func (h *testHost) After(d time.Duration, fire func()) func() {
	event := &testEvent{h.Now().Add(d), fire}
	i := slices.IndexFunc(h.events, func(e *testEvent) bool { return e.at.After(event.at) })
	if i < 0 {
		i = len(h.events)
	}
	h.events = slices.Insert(h.events, i, event)
	return func() { event.fire = func() {} }
}

// call runs events until the function finishes or nothing is left to happen.
func (h *testHost) call(in runner.Instance, name string, args ...any) (result any, failure *runner.Error) {
	finished := false
	in.Call(name, args, func(r any, err *runner.Error) { result, failure, finished = r, err, true })
	for !finished && len(h.events) > 0 {
		event := h.events[0]
		h.events = h.events[1:]
		h.clock.Set(event.at)
		event.fire()
	}
	if !finished {
		return nil, &runner.Error{Message: "never finished"}
	}
	return result, failure
}

func compileSource(t testing.TB, source string) *Program {
	t.Helper()
	program, err := Compile(fstest.MapFS{"answer.mjs": {Data: []byte(source)}}, "answer.mjs")
	if err != nil {
		t.Fatal(err)
	}
	return program
}

func (h *testHost) start(t testing.TB, program *Program, options runner.Options) runner.Instance {
	t.Helper()
	in, err := program.Start(t.Context(), h, options)
	if err != nil {
		t.Fatal(err)
	}
	return in
}

// run calls the function main of a module.
func (h *testHost) run(t testing.TB, source string, args ...any) (any, *runner.Error) {
	t.Helper()
	return h.call(h.start(t, compileSource(t, source), runner.Options{}), "main", args...)
}

// withClient is one line, so that it leaves the line numbers of what follows it easy to count.
const withClient = `import { DynamoDBClient } from "@aws-sdk/client-dynamodb"; ` +
	`import { DynamoDBDocumentClient, PutCommand, QueryCommand, paginateQuery } from "@aws-sdk/lib-dynamodb"; ` +
	`const db = DynamoDBDocumentClient.from(new DynamoDBClient({})); ` +
	`const put = (Item = {}) => db.send(new PutCommand({ TableName: "T", Item }));` + "\n"
