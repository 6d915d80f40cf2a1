// Globals that Node takes from the web platform, and util.promisify.
(/** @param {Native} native */ function ({ builtin, encode, decode }) {
  /** @param {string} name @param {string} message */
  const failure = (name, message) => Object.assign(new Error(message), { name });

  class TextEncoder {
    encode(text = "") { return new Uint8Array(encode(text, "utf8")); }
  }

  class TextDecoder {
    constructor(encoding = "utf-8") { this.encoding = encoding; }
    decode(bytes = new Uint8Array()) { return decode(bytes, this.encoding).replace(/^\uFEFF/, ""); }
  }

  /** @param {any} value @param {Map<unknown, unknown>} copies @returns {any} */
  function clone(value, copies) {
    if (typeof value === "function" || typeof value === "symbol") throw failure("DataCloneError", `${String(value)} could not be cloned.`);
    if (typeof value !== "object" || value === null) return value;
    if (copies.has(value)) return copies.get(value);
    if (value instanceof Date) return new Date(value.getTime());
    if (value instanceof RegExp) return new RegExp(value);
    if (value instanceof Uint8Array) return new Uint8Array(value);
    if (value instanceof Error) return failure(value.name, value.message);
    /** @type {any} */
    const copy = Array.isArray(value) ? [] : value instanceof Set ? new Set() : value instanceof Map ? new Map() : {};
    copies.set(value, copy);
    if (value instanceof Set) for (const member of value) copy.add(clone(member, copies));
    if (value instanceof Map) for (const [key, member] of value) copy.set(clone(key, copies), clone(member, copies));
    for (const key of Object.keys(value)) copy[key] = clone(value[key], copies);
    return copy;
  }

  class AbortSignal {
    aborted = false;
    /** @type {unknown} */
    reason;
    /** @type {Set<Function>} */
    listeners = new Set();
    /** @param {string} _type @param {Function} listener */
    addEventListener(_type, listener) { this.listeners.add(listener); }
    /** @param {string} _type @param {Function} listener */
    removeEventListener(_type, listener) { this.listeners.delete(listener); }
    throwIfAborted() { if (this.aborted) throw this.reason; }
    /** @param {number} ms */
    static timeout(ms) {
      const controller = new AbortController();
      setTimeout(() => controller.abort(failure("TimeoutError", "The operation was aborted due to timeout")), ms);
      return controller.signal;
    }
  }

  class AbortController {
    signal = new AbortSignal();
    abort(reason = failure("AbortError", "This operation was aborted")) {
      if (this.signal.aborted) return;
      Object.assign(this.signal, { aborted: true, reason });
      for (const listener of this.signal.listeners) listener({ type: "abort" });
    }
  }

  class URLSearchParams {
    /** @param {string | Iterable<[string, unknown]> | object} given */
    constructor(given = "") {
      /** @type {[string, string][]} */
      this.pairs = [];
      if (typeof given === "string") {
        for (const [, name, value] of given.replace(/^\?/, "").replaceAll("+", " ").matchAll(/([^&=]+)=?([^&]*)/g)) {
          this.append(decodeURIComponent(name), decodeURIComponent(value));
        }
      } else {
        for (const [name, value] of Symbol.iterator in given ? given : Object.entries(given)) this.append(name, value);
      }
    }
    /** @param {string} name @param {unknown} value */
    append(name, value) { this.pairs.push([`${name}`, `${value}`]); }
    /** @param {string} name */
    delete(name) { this.pairs = this.pairs.filter((pair) => pair[0] !== name); }
    /** @param {string} name @param {unknown} value */
    set(name, value) {
      this.delete(name);
      this.append(name, value);
    }
    /** @param {string} name */
    getAll(name) { return this.pairs.filter((pair) => pair[0] === name).map((pair) => pair[1]); }
    /** @param {string} name */
    get(name) { return this.getAll(name)[0] ?? null; }
    /** @param {string} name */
    has(name) { return this.get(name) !== null; }
    entries() { return this.pairs.values(); }
    [Symbol.iterator]() { return this.entries(); }
    toString() { return this.pairs.map((pair) => pair.map(encodeURIComponent).join("=")).join("&").replaceAll("%20", "+"); }
  }

  /** @param {Function} original */
  function promisify(original) {
    if (original === setTimeout) return builtin("node:timers/promises", "setTimeout");
    return /** @this {unknown} @param {unknown[]} args */ function (...args) {
      return new Promise((resolve, reject) => {
        original.call(this, ...args, (/** @type {unknown} */ error, /** @type {unknown} */ value) => (error ? reject(error) : resolve(value)));
      });
    };
  }

  /** @param {unknown} value */
  const structuredClone = (value) => clone(value, new Map());
  return { TextEncoder, TextDecoder, structuredClone, AbortSignal, AbortController, URLSearchParams, promisify };
});
