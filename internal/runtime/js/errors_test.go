package js

import (
	"errors"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/runtime/runner"
)

func TestCompileErrorsNameTheCauseAndTheLine(t *testing.T) {
	for source, want := range map[string]string{
		"\nconst a = ;":                `answer.mjs:2: SyntaxError: Unexpected ";"`,
		"\n\nimport fs from 'node:fs'": `answer.mjs:3: ImportError: "node:fs" is not available in a lab`,
		"import AWS from 'aws-sdk'":    "version 2 of the SDK",
		"import {\n PutCommand } from '@aws-sdk/client-dynamodb'": `answer.mjs:2: ImportError: @aws-sdk/client-dynamodb ` +
			`has no export named PutCommand: import it from "@aws-sdk/lib-dynamodb"`,
		"import { QueryComand } from '@aws-sdk/lib-dynamodb'":    "Did you mean QueryCommand?",
		"import { nope } from './helper.mjs'":                    "helper.mjs has no export named nope",
		"const x = require('@aws-sdk/lib-dynamodb')":             "require is not defined in an ES module",
		"import './helper'":                                      `cannot find the file "./helper"`,
		"import '../secret.mjs'":                                 "outside the answer's folder",
		"import '/etc/hosts'":                                    "not available in a lab",
		"import d from './data.json'":                            `add with { type: "json" }`,
		"import 'globals'":                                       "not available in a lab",
		"import './broken.mjs'":                                  "broken.mjs:3: SyntaxError",
		"module.exports = { main() {} }":                         "answer.mjs:1: SyntaxError: module and exports are not defined",
		strings.Repeat("// a long comment\n", MaxSourceBytes/10): "larger than 256 KB",
	} {
		_, err := Compile(fstest.MapFS{
			"answer.mjs": {Data: []byte(source)},
			"helper.mjs": {Data: []byte("export const a = 1")},
			"data.json":  {Data: []byte("{}")},
			"broken.mjs": {Data: []byte("\n\n}")},
		}, "answer.mjs")
		failure, ok := errors.AsType[*runner.Error](err)
		if !ok || failure.Kind == runner.Thrown || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %s", source, err, want)
		}
	}
}

func TestRunErrorsCarryTheLearnersLine(t *testing.T) {
	refuse := func(api.Request) api.Reply { return api.Reply{Err: api.Invalid("no")} }
	for _, c := range []struct {
		name, body, want string
		fatal            bool
	}{
		{"thrown after an await", "await null;\nthrow new RangeError('x')", "answer.mjs:4: RangeError: x", false},
		{"bad property", "await null;\n\nconst a = {}; a.b.c", "answer.mjs:5: TypeError: Cannot read property 'c' of undefined", false},
		{"unknown name", "\nfetch('x')", "answer.mjs:4: ReferenceError: fetch is not defined", false},
		{"refused request", "await null;\nawait db.send(new QueryCommand({}))", "answer.mjs:4: ValidationException: no", false},
		{"refused page", "\nfor await (const p of paginateQuery({client: db}, {})) {}",
			"answer.mjs:4: ValidationException: no", false},
		{"in a generator", "async function* g() {\nyield await db.send(new QueryCommand({})) }\nfor await (const p of g()) {}",
			"answer.mjs:4: ValidationException", false},
		{"marshalling", "\nawait db.send(new PutCommand({Item: {a: new Set()}}))", "answer.mjs:4: Error: Pass a non-empty set", false},
		{"null start key", "await db.send(new QueryCommand({ExclusiveStartKey: null}))",
			"answer.mjs:3: TypeError: Cannot convert undefined or null to object (ExclusiveStartKey", false},
		{"inside a built-in", "\nBuffer.from(undefined)", "answer.mjs:4: TypeError: The first argument", false},
		{"thrown string", "throw 'oops'", "Error: oops", false},
		{"circular item", "const a = {}; a.a = a; await put(a)", "contains itself", false},
		{"circular result", "const a = {}; a.a = a; return a", "contains itself", false},
		{"promise in the result", "return [Promise.resolve(1)]", "an await is missing", false},
		{"promises in the result", "\nreturn [1].map(async () =>\nawait put())", "answer.mjs:4: TypeError: an await is missing", false},
		{"a reply that is not awaited", "const r = db.send(new QueryCommand({}));\n\nreturn r.Items.length",
			"answer.mjs:3: TypeError: an await is missing. Line 5 reads Items", false},
		{"a helper that is not awaited", "const all = async () => await put();\nconst r = all();\nfor (const a of r) {}",
			"answer.mjs:4: TypeError: an await is missing. Line 5 expects a list", false},
		{"a promise with a property of its own", "const p = Promise.resolve(); p.a = {}; p.a.b.c", "Cannot read property 'c'", false},
		{"recursion", "const f = () => 1 +\nf(); try { f() } catch {}", "answer.mjs:4: RangeError: Maximum call stack size exceeded", true},
		{"forgotten await", "\ndb.send(new QueryCommand({})); await new Promise(r => setTimeout(r, 5))",
			"answer.mjs:4: ValidationException: no (nothing was waiting", true},
		{"thrown in a timer", "await new Promise(() => setTimeout(() => {\nthrow new Error('t') }))",
			"answer.mjs:4: Error: t (nothing caught", true},
		{"while loading", "}\nawait null; null.x; {", "answer.mjs:4: TypeError", true},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := newHost(refuse).run(t, withClient+"export async function main() {\n"+c.body+"\n}")
			if err == nil || !strings.Contains(err.Error(), c.want) || (err.Kind != runner.Thrown) != c.fatal {
				t.Errorf("got %#v, want %s with Fatal %v", err, c.want, c.fatal)
			}
		})
	}
}

func TestMissingExportListsTheOthers(t *testing.T) {
	_, err := newHost(succeed).run(t, "export function mian() {}")
	if err == nil || err.Kind == runner.Thrown || !strings.Contains(err.Message, "It exports mian") {
		t.Errorf("got %#v", err)
	}
}

func TestACrashAfterOneCallFailsTheNext(t *testing.T) {
	host := newHost(func(api.Request) api.Reply { return api.Reply{Err: api.Invalid("no")} })
	in := host.start(t, compileSource(t, withClient+"export function main() { put() }"), runner.Options{})
	if _, err := host.call(in, "main"); err != nil {
		t.Fatal(err)
	}
	host.events[0].fire()
	if _, err := host.call(in, "main"); err == nil || err.Name != "ValidationException" {
		t.Errorf("the next call got %v", err)
	}
}

func TestInterruptStopsEndlessCode(t *testing.T) {
	for _, source := range []string{
		"export function main() {\nfor (;;) try { for (;;) {} } catch {} }",
		"export function main() {}\nwhile (true) {}",
		"export async function main() {\nfor (;;) await null }",
		withClient + "export async function main() { await put({ get a() { for (;;) {} } }) }",
	} {
		host := newHost(succeed)
		in := host.start(t, compileSource(t, source), runner.Options{})
		time.AfterFunc(20*time.Millisecond, func() { in.Interrupt("too slow") })
		for range 2 {
			if _, err := host.call(in, "main"); err == nil || err.Kind == runner.Thrown || err.Message != "too slow" {
				t.Errorf("%q: got %#v", source, err)
			}
		}
	}
}
