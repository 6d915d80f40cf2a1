// Runs answer.mjs on the real SDK for node_test.go. Only the clock and the socket are replaced:
// the SDK builds, signs, parses and retries every request itself, and the grader says when it lands.
import { readSync, writeSync } from "node:fs";
import { createRequire, syncBuiltinESMExports } from "node:module";
import promised from "node:timers/promises";
import { format } from "node:util";

const require = createRequire(import.meta.url);
const { NodeHttpHandler } = require("@smithy/node-http-handler");
const nextTurn = promised.setImmediate;

let now = 0;
let events = [];
let lastId = 0;
const waiting = new Map();

function expect(event, proceed) {
  waiting.set(++lastId, proceed);
  events.push({ ...event, id: lastId });
  return lastId;
}

NodeHttpHandler.prototype.handle = (request) =>
  new Promise((resolve) => {
    const op = request.headers["x-amz-target"].split(".")[1];
    const body = typeof request.body === "string" ? request.body : new TextDecoder().decode(request.body);
    expect({ did: "send", op, body }, (reply) => {
      const headers = { "content-type": "application/x-amz-json-1.0" };
      resolve({ response: { statusCode: reply.status, headers, body: Buffer.from(reply.body) } });
    });
  });

globalThis.Date = new Proxy(Date, {
  construct: (real, args, target) => Reflect.construct(real, args.length > 0 ? args : [now], target),
  get: (real, name) => (name === "now" ? () => now : real[name]),
});
globalThis.setTimeout = (fire, millis, ...args) => expect({ did: "wait", millis: Math.max(1, millis || 1) }, () => fire(...args));
globalThis.clearTimeout = (id) => waiting.delete(id) && events.push({ did: "cancel", id });
promised.setTimeout = (millis, value) => new Promise((resolve) => setTimeout(resolve, millis, value));
syncBuiltinESMExports();
for (const level of ["log", "info", "debug", "warn", "error"]) {
  console[level] = (...values) => events.push({ did: "print", body: format(...values) });
}

// A seeded generator keeps shards and jitter, and so the verdict, the same from run to run.
let state = 1;
Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;

const instances = new Map();

async function call({ id, instance, function: name, args = [] }) {
  try {
    const result = await instances.get(instance)[name](...args);
    events.push({ did: "return", id, result });
  } catch (error) {
    events.push({ did: "return", id, thrown: { name: error?.name, message: String(error?.message ?? error) } });
  }
}

let unread = Buffer.alloc(0);
const chunk = Buffer.alloc(1 << 16);

function readMessage() {
  while (!unread.includes("\n")) {
    const size = readSync(0, chunk);
    if (size === 0) process.exit(0);
    unread = Buffer.concat([unread, chunk.subarray(0, size)]);
  }
  const end = unread.indexOf("\n");
  const line = unread.subarray(0, end).toString();
  unread = unread.subarray(end + 1);
  return JSON.parse(line);
}

// The SDK reads its configuration files and some of its own code on first use.
async function untilIdle() {
  for (let idle = 0; idle < 2; ) {
    await nextTurn();
    idle = process.getActiveResourcesInfo().some((name) => name.includes("Req")) ? 0 : idle + 1;
  }
}

let env = {};
for (;;) {
  const message = readMessage();
  now = message.now;
  for (const name in env) delete process.env[name];
  Object.assign(process.env, (env = message.env ?? {}));
  if (message.do === "call") {
    if (!instances.has(message.instance)) {
      instances.set(message.instance, await import(`./answer.mjs?instance=${message.instance}`));
    }
    call(message);
  } else {
    const proceed = waiting.get(message.id);
    waiting.delete(message.id);
    proceed(message);
  }
  await untilIdle();
  const text = Buffer.from(JSON.stringify(events, (_, value) => (value instanceof Set ? [...value] : value)) + "\n");
  for (let sent = 0; sent < text.length; ) sent += writeSync(1, text, sent);
  events = [];
}
