//go:build external

package python

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
	"time"

	"ddblab/checks/play/schedule"
	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/runtime/runner"
	"ddblab/internal/test/must"
)

// prelude is one line, so that the lines after it are easy to count.
const prelude = "import boto3, datetime, json, os, random, threading, time, uuid; from boto3.dynamodb.conditions import Attr, Key; " +
	"from concurrent.futures import ThreadPoolExecutor, as_completed; from decimal import Decimal; " +
	"client = boto3.client('dynamodb'); table = boto3.resource('dynamodb').Table('Things')\n"

const things = `{"TableName": "Things", "BillingMode": "PAY_PER_REQUEST",
	"KeySchema": [{"AttributeName": "pk", "KeyType": "HASH"}, {"AttributeName": "n", "KeyType": "RANGE"}],
	"AttributeDefinitions": [{"AttributeName": "pk", "AttributeType": "S"}, {"AttributeName": "n", "AttributeType": "N"}]}`

// host has one table, and takes 4 ms over a request.
type host struct {
	t         *testing.T
	python    *Interpreter
	service   api.Handler
	scheduler schedule.Scheduler
	queue     *schedule.Queue
	requests  []api.Request
	printed   strings.Builder
	slip      string
}

func (h *host) Slip(slip *runner.Error) { h.slip = slip.Error() }

func interpreter(t *testing.T) *Interpreter {
	python := &Interpreter{Environment: os.Environ()}
	t.Cleanup(python.Close)
	return python
}

func newHost(t *testing.T, python *Interpreter) *host {
	now := clock.NewVirtual(clock.Epoch)
	h := &host{t: t, python: python, service: engine.New(engine.Config{Clock: now})}
	h.scheduler = schedule.Scheduler{Clock: now, Halted: func() bool { return false }}
	h.queue = h.scheduler.NewQueue()
	create, _ := api.Decode("CreateTable", []byte(things))
	must.Value(h.service.Handle(t.Context(), create))
	return h
}

func (h *host) Now() time.Time    { return h.scheduler.Clock.Now() }
func (h *host) Print(text string) { h.printed.WriteString(text) }

func (h *host) After(delay time.Duration, fire func()) func() {
	return h.queue.After(delay, schedule.Timer, fire)
}

func (h *host) Send(request api.Request, done func(api.Reply)) {
	h.requests = append(h.requests, request)
	h.After(4*time.Millisecond, func() { done(must.Value(h.service.Handle(h.t.Context(), request))) })
}

func (h *host) start(source string, options runner.Options) runner.Instance {
	h.t.Helper()
	answer, err := h.python.Compile(map[string]string{"answer.py": prelude + source}, "answer.py", false)
	must.Succeed(h.t, err)
	return must.Value(answer.Start(h.t.Context(), h, options))
}

// call gives a result as JSON, or an error in words.
func (h *host) call(in runner.Instance, function string, args ...any) (outcome string) {
	outcome = "never finished"
	in.Call(function, args, func(result any, failure *runner.Error) {
		if outcome = string(must.Value(json.Marshal(result))); failure != nil {
			outcome = failure.Error()
		}
	})
	h.scheduler.Together([]*schedule.Queue{h.queue})
	return outcome
}

// run calls a function whose body is given.
func (h *host) run(body string) string {
	h.t.Helper()
	in := h.start("def main():\n  "+strings.ReplaceAll(body, "\n", "\n  "), runner.Options{Seed: 1})
	defer in.Close()
	return h.call(in, "main")
}
