package functions

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"ddblab/internal/dynamo/engine"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/runtime/console"
	"ddblab/internal/test/must"
	"ddblab/internal/test/testrig"
	"ddblab/labs"
)

func TestMain(m *testing.M) { testrig.MainOrWorker(m, WorkerCommand, Work) }

const module = `import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";
const db = DynamoDBDocument.from(new DynamoDB({}));
export async function broken() { return undefined.length; }
export async function save(Item) { await db.put({ TableName: "notes", Item, ConditionExpression: "attribute_not_exists(id)" }); }
export async function load(id) { console.log("loading", id); return (await db.get({ TableName: "notes", Key: { id } })).Item; }
export function echo(...args) { return args; }
export async function nap() { const t = Date.now(); await new Promise((wake) => setTimeout(wake, 60000)); return Date.now() - t; }
export function never() { return new Promise(() => {}); }
export function spin() { for (;;); }
export async function busy() { for (;;) await db.get({ TableName: "notes", Key: { id: "a" } }); }
export function hoard() { return "x".repeat(2 ** 29).length; }
`

func open(t *testing.T, files labs.Files) (*console.Console, *strings.Builder) {
	t.Helper()
	out, now := &strings.Builder{}, clock.NewVirtual(clock.Epoch)
	c := must.Value(console.New(console.Config{
		Handler: engine.New(engine.Config{Clock: now}), Clock: now, Stdout: out, Stderr: out,
		Files:     fstest.MapFS{"note.json": {Data: []byte(`{"id": "007", "n": 1.5}`)}},
		Functions: Answer{Names: []string{"save", "load"}, Read: func() (labs.Files, error) { return files, nil }},
	}))
	must.Value(c.Run(t.Context(), `aws dynamodb create-table --table-name notes --billing-mode PAY_PER_REQUEST \
		--attribute-definitions AttributeName=id,AttributeType=S --key-schema AttributeName=id,KeyType=HASH; sleep 60`))
	return c, out
}

func TestCall(t *testing.T) {
	files := labs.Files{labs.JavaScriptFile: module}
	c, out := open(t, files)
	expect := func(script, want string) {
		t.Helper()
		out.Reset()
		if must.Value(c.Run(t.Context(), script)); !strings.Contains(out.String(), want) {
			t.Errorf("%s printed %q, want %q", script, out, want)
		}
	}
	expect("call", "  call save Item\n  call load id\n")
	expect("call save file://note.json", "# save: 1 WCU (notes), 1 request")
	expect("call save file://note.json", "ConditionalCheckFailedException")
	expect("call load 007", "loading 007\n"+`{"id": "007", "n": 1.5}`+"\n# load: read 1, returned 1, 0.5 RCU (notes)")
	expect(`call echo 42 '"42"' w-1 '{"a": [true]}' | jq -c .`, `[42,"42","w-1",{"a":[true]}]`)
	expect("call echo '{a: 1}'", "not valid JSON")
	expect("call Load", "load takes: id")
	expect("call lod 007", "Did you mean load?")
	expect("call load", "load takes: id")
	expect("call broken", "answer.mjs:4: TypeError")
	expect("call nap", "60000\n")
	expect("call never", "can never happen")
	expect("call hoard", "MB of memory")
	expect("call spin", "loop that never ends")
	files[labs.JavaScriptFile] = "\nexport function load( {"
	expect("call load", "answer.mjs:2: SyntaxError")
}

func TestACallCanBeStopped(t *testing.T) {
	c, _ := open(t, labs.Files{labs.JavaScriptFile: module})
	for _, script := range []string{"call spin", "call busy"} {
		ctx, cancel := context.WithTimeout(t.Context(), 500*time.Millisecond)
		began := time.Now()
		_, err := c.Run(ctx, script)
		if cancel(); !errors.Is(err, context.DeadlineExceeded) || time.Since(began) > 2500*time.Millisecond {
			t.Errorf("%s ended after %s with %v", script, time.Since(began), err)
		}
	}
}

func TestPythonFunctionsAreListedWithoutTheirHints(t *testing.T) {
	const source = "def to_pack(\n    order: dict[str, Any],\n    size: int = 5,\n) -> None: ...\n"
	answer := Answer{Names: []string{"toPack"}, Read: func() (labs.Files, error) { return labs.Files{labs.PythonFile: source}, nil }}
	if got, want := answer.List()[0], (console.Function{Name: "to_pack", Parameters: "order, size=5"}); got != want {
		t.Errorf("got %+v", got)
	}
}
