package js

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/google/go-cmp/cmp"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/clock"
	"ddblab/internal/runtime/runner"
)

func want(t *testing.T, got any, err *runner.Error, expected any) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(expected, got, cmp.Comparer(func(a, b *big.Int) bool { return a.Cmp(b) == 0 })); diff != "" {
		t.Error(diff)
	}
}

func TestVariantOverridesOneFunction(t *testing.T) {
	program, err := Compile(fstest.MapFS{
		"answer.mjs":       {Data: []byte("export const a = () => 'a'; export const b = () => 'b'; export function c() {\n\nnull.x }")},
		"wrong/my one.mjs": {Data: []byte(`export * from "../answer.mjs"; export const b = () => 'other'`)},
	}, "wrong/my one.mjs")
	if err != nil {
		t.Fatal(err)
	}
	host := newHost(succeed)
	in := host.start(t, program, runner.Options{})
	for name, expected := range map[string]string{"a": "a", "b": "other"} {
		got, err := host.call(in, name)
		want(t, got, err, expected)
	}
	if _, err := host.call(in, "c"); err == nil || err.File != "answer.mjs" || err.Line != 3 {
		t.Errorf("got %#v", err)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const source = "export function main() {\n  return `é\n`;\n}\n"
	utf16 := []byte{0xff, 0xfe}
	for _, r := range source {
		utf16 = append(utf16, byte(r), 0)
	}
	windows := strings.ReplaceAll(source, "\n", "\r\n")
	for _, saved := range []string{"\uFEFF" + source, windows, string(utf16), "#!/usr/bin/env node\n" + source} {
		got, err := newHost(succeed).run(t, saved)
		want(t, got, err, "é\n")
	}
}

func TestPlainValuesAreCopiedInAndOut(t *testing.T) {
	record := map[string]any{"n": 1, "f": 1.5, "l": []any{nil, true, "é"}}
	got, err := newHost(succeed).run(t, `export function main(record, absent) {
		record.l.push(4 / 2);
		return { ...record, absent, at: new Date(), set: new Set([1]), map: new Map([["k", 2n ** 64n]]) };
	}`, record)
	want(t, got, err, map[string]any{
		"n": 1, "f": 1.5, "l": []any{nil, true, "é", 2}, "at": "2027-04-15T09:00:00.000Z",
		"set": []any{1}, "map": map[string]any{"k": new(big.Int).Lsh(big.NewInt(1), 64)},
	})
	want(t, record["l"], nil, []any{nil, true, "é"})
}

func TestSeedAndCallerFixAllRandomness(t *testing.T) {
	program := compileSource(t, `import { randomInt } from "node:crypto";
		export const main = () => [Math.random(), crypto.randomUUID(), randomInt(1e9)].join()`)
	draw := func(options runner.Options) any {
		host := newHost(succeed)
		got, err := host.call(host.start(t, program, options), "main")
		if err != nil {
			t.Fatal(err)
		}
		return got
	}
	first := draw(runner.Options{Seed: 1, Caller: "a"})
	want(t, draw(runner.Options{Seed: 1, Caller: "a"}), nil, first)
	if first == draw(runner.Options{Seed: 2, Caller: "a"}) || first == draw(runner.Options{Seed: 1, Caller: "b"}) {
		t.Error("another seed or caller drew the same values")
	}
}

func TestCallsWaitForTopLevelAwaitAndOverlap(t *testing.T) {
	host := newHost(succeed)
	in := host.start(t, compileSource(t, `import { setTimeout as sleep } from "timers/promises";
		const start = Date.now(); await sleep(1000);
		export async function main(ms) { await sleep(ms); return Date.now() - start }`), runner.Options{})
	var early any
	in.Call("main", []any{5}, func(result any, _ *runner.Error) { early = result })
	late, err := host.call(in, "main", 3_600_000)
	want(t, []any{early, late}, err, []any{1005, 3_601_000})
}

func TestConsoleIsReadableAndBounded(t *testing.T) {
	host := newHost(succeed)
	_, err := host.run(t, `export function main() {
		const loop = { id: "a" }; loop.self = loop;
		console.log("n", 1); console.error({ Items: [{ tags: new Set(["x"]) }] }, loop); console.count();
		console.log(Object.assign(new Error("boom"), { code: 7 }));
		console.log("x".repeat(1e5)); console.log(Array(5000).fill(0));
	}`)
	want(t, host.lines[:4], err, []string{
		"n 1", "{ Items: [ { tags: Set(1) { 'x' } } ] } { id: 'a', self: [Circular] }", "default: 1",
		"Error: boom (at answer.mjs:4) { code: 7 }",
	})
	if len(host.lines[4]) > maxLogBytes+20 || !strings.Contains(host.lines[5], "4900 more items") {
		t.Errorf("got %d bytes and %q", len(host.lines[4]), host.lines[5])
	}
}

func TestEveryBuiltinCanBeMade(t *testing.T) {
	for _, module := range importable() {
		got, err := newHost(succeed).run(t, fmt.Sprintf(`import * as all from %q;
			export const main = () => Object.keys(all).filter((name) => all[name] == null)`, module))
		want(t, got, err, []any{})
	}
}

func TestNewerBuiltins(t *testing.T) {
	got, err := newHost(succeed).run(t, `async function* g() { yield 1; yield 2 }
		export const main = async () => Object.groupBy(await Array.fromAsync(g()), (n) => n % 2 ? "odd" : "even")`)
	want(t, got, err, map[string]any{"odd": []any{1}, "even": []any{2}})
}

func throttle(code string) func(api.Request) api.Reply {
	return func(api.Request) api.Reply {
		return api.Reply{Err: &api.Error{Code: code, ThrottlingReasons: []api.ThrottlingReason{{Reason: "why"}}}}
	}
}

func TestRetriesFollowTheSDK(t *testing.T) {
	const source = `import { DynamoDB } from "@aws-sdk/client-dynamodb";
		export const main = (config) => new DynamoDB(config).listTables({}).catch((e) =>
			[e.name, e.$metadata.attempts, e.$metadata.totalRetryDelay, Object.keys(e).filter((k) => e[k][0]?.reason).join()])`
	for _, c := range []struct {
		code, reasons string
		config        map[string]any
		env           map[string]string
		attempts      int
		least, most   time.Duration
	}{
		{api.CodeThrottling, "throttlingReasons", nil, nil, 4, 200 * time.Millisecond, 7 * time.Second},
		{api.CodeProvisionedThroughput, "ThrottlingReasons", map[string]any{"maxAttempts": 30}, nil, 30, time.Minute, 511 * time.Second},
		{api.CodeInternal, "ThrottlingReasons", nil, nil, 4, time.Millisecond, 175 * time.Millisecond},
		{api.CodeThrottling, "throttlingReasons", nil, map[string]string{"AWS_MAX_ATTEMPTS": "1"}, 1, 0, 0},
		{api.CodeTransactionCanceled, "ThrottlingReasons", nil, nil, 1, 0, 0},
	} {
		host := newHost(throttle(c.code))
		got, err := host.call(host.start(t, compileSource(t, source), runner.Options{Env: c.env}), "main", c.config)
		waited := host.Now().Sub(clock.Epoch)
		want(t, got, err, []any{c.code, c.attempts, int(waited.Milliseconds()), c.reasons})
		if len(host.requests) != c.attempts || waited < c.least || waited > c.most {
			t.Errorf("%s: %d requests over %v", c.code, len(host.requests), waited)
		}
	}
}

func TestRetryQuotaRunsOutAndRefills(t *testing.T) {
	host := newHost(throttle(api.CodeThrottling))
	in := host.start(t, compileSource(t, withClient+`export const main = async (n) => {
		await Promise.allSettled(Array.from({ length: n }, () => put())) }`), runner.Options{})
	requests := func(calls int) int {
		host.requests = nil
		if _, err := host.call(in, "main", calls); err != nil {
			t.Fatal(err)
		}
		return len(host.requests)
	}
	counts := []int{requests(200), requests(1)}
	host.answer = succeed
	requests(throttlingCost)
	host.answer = throttle(api.CodeThrottling)
	if counts = append(counts, requests(1)); !slices.Equal(counts, []int{300, 1, 2}) {
		t.Errorf("got %v requests, want 100 retries, then none, then the one that five successes earn", counts)
	}
}

func FuzzCompileAndRun(f *testing.F) {
	f.Add(withClient + `export const main = () => put({ a: new Set([1]), b: Buffer.from("x") })`)
	f.Add(withClient + `export async function main() { for await (const p of paginateQuery({ client: db }, { Limit: 1 })) console.log(p) }`)
	f.Add(`import * as u from "@aws-sdk/util-dynamodb"; export const main = () => u.unmarshall(u.marshall({ a: [1n, /a/.source] }))`)
	f.Add(`import c from "crypto"; export const main = () => [c.randomInt(3), c.createHash("md5").update("a").digest("hex"), atob("aa")]`)
	f.Fuzz(func(t *testing.T, source string) {
		program, err := Compile(fstest.MapFS{"answer.mjs": {Data: []byte(source)}}, "answer.mjs")
		if err != nil {
			if failure, ok := err.(*runner.Error); !ok || failure.Message == "" {
				t.Fatalf("got %#v", err)
			}
			return
		}
		host := newHost(succeed)
		in := host.start(t, program, runner.Options{})
		defer time.AfterFunc(50*time.Millisecond, func() { in.Interrupt("slow") }).Stop()
		if _, failure := host.call(in, "main"); failure != nil && failure.Name == internalError {
			t.Fatal(failure)
		}
	})
}
