import { outcomes } from "../show.mjs";
import settings from "../settings.json" with { type: "json" };

class Conflict extends Error {
  static #made = 0;
  #id = ++Conflict.#made;
  constructor(message, options) { super(message, options); this.name = this.constructor.name; Error.captureStackTrace(this, Conflict); }
  get id() { return this.#id; }
}

const keys = [..."_-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$ 09aAbBzZé"].flatMap((c) => [c, `a${c}b`, `A${c}`])
  .concat("", "ab", "o-10", "o-9", "o-09", "o-1a", "2027-04-15T09:00:00Z#o-1", "2027-04-15T09:00:00.000Z#o-1", "PENDING#10", "PENDING#2");

export const main = () => outcomes({
  json: () => settings.shards,
  dynamicImport: async () => typeof (await import("node:crypto")).randomUUID,
  classes: () => { const e = new Conflict("m", { cause: 1 }); return [e.name, e.id, e.cause, e instanceof Error]; },
  operators: () => { const o = { a: null }; o.a ??= 1_000; o.b ||= 2 ** 3; const { a, ...rest } = o; return [a, rest, o.c?.[0]?.()]; },
  arrays: () => [[3, 1, 2].toSorted(), [1, 2].at(-1), [1, 2].findLast(Boolean), [[1], [2]].flatMap((x) => x), [1, 2].with(0, 9), [10, 9].sort(), Array.from({ length: 2 }, (_, i) => i)],
  stableSort: () => Array.from({ length: 40 }, (_, i) => i).sort((a, b) => (a % 2) - (b % 2)).join(),
  promises: async () => [await Promise.any([Promise.reject(1), 2]), await Promise.allSettled([Promise.reject(1), 2]), await Promise.race([3])],
  loopAfterFailure: async () => {
    async function* pages(fails) { yield 1; if (fails) throw new Error("once"); }
    const log = [];
    for (const fails of [true, false]) {
      try { for await (const page of pages(fails)) log.push(page); } catch (error) { log.push(error.message); }
    }
    return log;
  },
  generators: async () => {
    const log = [];
    async function* inner() { try { yield 1; yield 2; yield 3; } finally { await null; log.push("closed"); } }
    async function* outer() { yield* inner(); }
    for await (const n of outer()) { log.push(n); if (n === 2) break; }
    return log;
  },
  overlappingNext: () => { const g = (async function* () { yield await 1; yield await 2; })(); return Promise.all([g.next(), g.next(), g.next()]); },
  collation: () => keys.toSorted((a, b) => a.localeCompare(b)).join(" "),
  numericCollation: () => ["o-10", "o-9", "o-0", "o-100", "o-1a", "o-", "p-1", "o-20"].sort(new Intl.Collator("en", { numeric: true }).compare),
  sensitivity: () => ["a".localeCompare("Á", "en", { sensitivity: "base" }), "a".localeCompare("A", undefined, { sensitivity: "accent" })],
  patterns: () => ["a#1".match(/(?<k>\w)#(?<n>\d)/).groups.n, "a1".replace(/(?<=a)\d/, "x"), /^\p{L}+$/u.test("é"), "É1".replace(/\p{Lu}/gu, "_"), /a.b/s.test("a\nb"), "é".normalize("NFD").replace(/\p{Diacritic}/gu, ""), "é".normalize("NFD").replace(/\p{M}/gu, "")],
  numbers: () => [(1234567.891).toLocaleString("en-US"), (1.005).toFixed(2), (255).toString(36), String(5).padStart(3, "0"), Math.imul(2166136261, 16777619) >>> 0, (2166136261 * 16777619) >>> 0, (2 ** 63 + 2 ** 12) | 0, 1e21 + "", -7 % 3, 2 ** 53 + 1, 9007199254740991 * 31 % 10],
  dates: () => {
    const d = new Date(2027, 0, 31, 1);
    d.setMonth(d.getMonth() + 1);
    return [d.toISOString(), d.getHours(), d.getTimezoneOffset(), Date.parse("2027-04-15T09:00"), +new Date("2027-04-15"), +new Date("2027-04-15T09:00:00+02:00"), d.toLocaleDateString("en-CA"), d.toDateString(), d instanceof Date, +new Date(d)];
  },
  awaitInFinally: async () => { const log = []; try { try { await Promise.reject(1); } finally { log.push(await 2); } } catch (e) { log.push(e); } return log; },
  closures: async () => { const fs = []; outer: for (let i = 0; i < 4; i++) { for (const j of [0, 1]) { await null; if (j) continue outer; fs.push(() => i); } } return fs.map((f) => f()); },
  spreadAwait: async () => { const f = (...a) => a; const { a = await 1 } = {}; return [...await [1], a, f(0, ...await [2], await 3), { ...await { b: 1 }, [await "c"]: `${await 4}` }, (await null)?.x ?? await 5]; },
  hashing: () => { let a = 0, b = 5381, c = 2166136261, d = 0; for (const ch of "order-000123456") { const n = ch.charCodeAt(0); a = (a << 5) - a + n; b = b * 33 + n; c = (c ^ n) * 16777619; d = (d * 31 + n) >>> 0; } return [a, b, b % 10, b >>> 0, c, c >>> 0, d]; },
  text: () => ["😀".length, [..."a😀"].length, "\uffff" > "😀", "a#b#c".split("#", 2), "a-b".replaceAll("-", "$&$&"), JSON.stringify({ b: 1, 2: 0, a: [undefined] }, null, 1), encodeURIComponent("é#"), parseInt("12px"), Number(""), Number("1_0")],
  bigSpread: () => { const all = []; all.push(...Array(50000).fill(1)); return Math.max(...all) + all.length; },
  recursion: () => { const depth = (n) => (n ? 1 + depth(n - 1) : 0); return depth(5000); },
  badDates: () => [Date.parse("nope"), Date.parse("2027-04"), +new Date("2027-04-15 09:00:00"), +new Date("2027-04-15T09Z"), +new Date("2027-04-15T09"), +new Date("April 15, 2027"), new Date(8.64e15).toISOString()].map(String),
  search: () => { const p = new URLSearchParams({ a: "b c", n: "1" }); return [p.toString(), Object.fromEntries(new URLSearchParams("x=%C3%A9+1&y"))]; },
  // eslint-disable-next-line no-undef
  strict: () => { try { undeclared = 1; } catch (e) { return e.name; } },
});
