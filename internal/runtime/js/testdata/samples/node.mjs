import assert from "node:assert/strict";
import nodeCrypto, { createCipheriv, createDecipheriv, createHash, createHmac, randomBytes, randomInt, timingSafeEqual } from "crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { format, inspect, isDeepStrictEqual, promisify } from "node:util";
import { nameOfError, outcomes } from "../show.mjs";

const [key, nonce] = [Buffer.alloc(32, 7), Buffer.alloc(12, "ab")];
function unseal(text, tag) {
  const decipher = createDecipheriv("aes-256-gcm", key, nonce).setAAD(Buffer.from("user")).setAuthTag(tag);
  return decipher.update(text, "base64", "utf8") + decipher.final("utf8");
}

export const main = () => outcomes({
  encodings: () => ["base64", "base64url", "hex", "latin1", "utf-8"].map((e) => [Buffer.from("é?>>😀").toString(e), Buffer.from(Buffer.from("é?>>").toString(e), e).toString()]),
  lenient: () => [Buffer.from("a G!k_-", "base64"), Buffer.from("abzz", "hex"), Buffer.from("a", "base64"), Buffer.from([255, 97]).toString()],
  buffers: () => {
    const b = Buffer.concat([Buffer.from("abc"), new Uint8Array([1, 2, 255])]);
    b.slice(1).writeUInt16LE(258, 0);
    return [b, b.readUInt32BE(2), b.readBigUInt64BE.length, b.readUIntBE(0, 3), b.subarray(3).toString("hex"), JSON.stringify(b), Buffer.byteLength("é"), Buffer.isBuffer(b.subarray(1)), b.equals(b), Buffer.compare(b, key), `${Buffer.from("x")}`];
  },
  btoa: async () => [btoa("é"), atob("6Q"), await nameOfError(() => btoa("€")), await nameOfError(() => atob("a-b_"))],
  text: () => [new TextEncoder().encode("é"), new TextDecoder().decode(new Uint8Array([195, 169]))],
  hashes: () => [...["md5", "sha1", "sha256", "sha512"].map((h) => createHash(h).update("a").update(Buffer.from("é")).digest("base64url")), createHash("md5").update("o-1").digest().readUInt32BE(0) % 10, createHmac("sha256", "k").update("m").digest("hex"), Number(BigInt("0x" + createHash("sha1").update("x").digest("hex")) % 16n)],
  hashOfNumber: () => nameOfError(() => createHash("md5").update(5).digest()),
  subtle: async () => new Uint8Array(await crypto.subtle.digest("SHA-1", new TextEncoder().encode("a"))),
  random: () => [/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/.test(crypto.randomUUID()), nodeCrypto.randomUUID() === globalThis.crypto.randomUUID(), randomBytes(5).toString("hex").length, randomInt(3, 4), randomInt(1), typeof crypto.createHash],
  safeEqual: () => [timingSafeEqual(key, key), timingSafeEqual(key, nonce)],
  gcm: async () => {
    const cipher = createCipheriv("aes-256-gcm", key, nonce).setAAD(Buffer.from("user"));
    const text = Buffer.concat([cipher.update("héllo ", "utf8"), cipher.update("there"), cipher.final()]).toString("base64");
    return [text, cipher.getAuthTag(), unseal(text, cipher.getAuthTag()), await nameOfError(() => unseal(text, Buffer.alloc(16)))];
  },
  clone: () => { const a = { s: new Set([1]), l: [{ d: new Date(0) }] }; const b = structuredClone(a); return [b, b.l[0] === a.l[0], isDeepStrictEqual(a, b)]; },
  timers: async () => {
    const order = [];
    setTimeout((x) => order.push(x), 40, "late");
    clearTimeout(setTimeout(() => order.push("never"), 1).unref());
    let ticks = 0;
    const interval = setInterval(() => { order.push("tick"); if (++ticks === 2) clearInterval(interval); }, 1);
    queueMicrotask(() => order.push("micro"));
    await promisify(setTimeout)(200);
    return [order, await sleep(1, "value"), await new Promise(setImmediate), performance.now() >= 200];
  },
  assertions: async () => [assert(1), assert.deepEqual({ a: [1] }, { a: [1] }), await nameOfError(() => assert.equal(1, "1")), await assert.rejects(Promise.reject(new Error("x")), /x/), assert.throws(() => null.a, TypeError)],
  printing: () => [format("%s is %d", "a", 1, { b: ["c", 1n, null] }), inspect(new Map([["a", new Set([1])]])), inspect({ "a-b": new Date(0), f: undefined })],
  // eslint-disable-next-line no-undef, no-prototype-builtins
  globals: () => { globalThis.mine = 1; return [mine, typeof window, typeof process.env.UNSET, "Buffer" in globalThis, String(globalThis.hasOwnProperty("mine"))]; },
});
