// node:assert.
/* eslint-disable eqeqeq -- The loose assertions are defined by ==. */
(/** @param {Native} native */ function ({ builtin }) {
  class AssertionError extends Error {
    name = "AssertionError";
    code = "ERR_ASSERTION";
    /** @param {{ message?: string }} options */
    constructor(options) { super(options.message); }
  }

  /** @typedef {string | Error | undefined} Message */
  /** @param {Message} message @returns {never} */
  function fail(message = "Failed") { throw message instanceof Error ? message : new AssertionError({ message }); }

  /** @param {any} a @param {any} b @param {boolean} strict @returns {boolean} */
  function alike(a, b, strict) {
    if (Object(a) !== a || Object(b) !== b) return Object.is(a, b) || (!strict && a == b);
    if (strict && Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;
    if (a instanceof Date) return a.getTime() === Number(b);
    if (a instanceof Set || a instanceof Map) {
      return a.size === b.size && [...a].every((entry) => [...b].some((other) => alike(entry, other, strict)));
    }
    const keys = Object.keys(a);
    return keys.length === Object.keys(b).length && keys.every((key) => key in b && alike(a[key], b[key], strict));
  }

  /** @param {string} relation @param {(actual: any, expected: any) => boolean} holds */
  const comparison = (relation, holds) => (/** @type {unknown} */ actual, /** @type {unknown} */ expected, /** @type {Message} */ message) => {
    if (holds(actual, expected)) return;
    const inspect = builtin("node:util", "inspect");
    fail(message ?? `Expected ${inspect(actual)} ${relation} ${inspect(expected)}`);
  };

  /** @param {any} error @param {any} expected */
  function matches(error, expected) {
    if (expected instanceof RegExp) return expected.test(String(error));
    if (expected === Error || expected?.prototype instanceof Error) return error instanceof expected;
    if (typeof expected === "function") return expected(error) === true;
    return typeof expected !== "object" || Object.entries(expected).every(([key, want]) =>
      want instanceof RegExp ? want.test(error[key]) : alike(error[key], want, true));
  }

  /** @param {unknown} value @param {Message} [message] */
  const truthy = (value, message) => { if (!value) fail(message ?? "The expression evaluated to a falsy value"); };
  /** @param {Function | Promise<unknown>} work */
  const settle = async (work) => (typeof work === "function" ? work() : work);
  const ok = Object.assign(truthy, {
    AssertionError, fail, ok: truthy,
    equal: comparison("==", (a, b) => a == b || Object.is(a, b)),
    notEqual: comparison("!=", (a, b) => a != b),
    strictEqual: comparison("===", Object.is),
    notStrictEqual: comparison("!==", (a, b) => !Object.is(a, b)),
    deepEqual: comparison("to equal", (a, b) => alike(a, b, false)),
    notDeepEqual: comparison("not to equal", (a, b) => !alike(a, b, false)),
    deepStrictEqual: comparison("to equal", (a, b) => alike(a, b, true)),
    notDeepStrictEqual: comparison("not to equal", (a, b) => !alike(a, b, true)),
    match: comparison("to match", (text, pattern) => pattern.test(text)),
    doesNotMatch: comparison("not to match", (text, pattern) => !pattern.test(text)),
    /** @param {unknown} error */
    ifError(error) { if (error != null) throw error; },
    /** @param {Function} work @param {unknown} [expected] */
    throws(work, expected) {
      try {
        work();
      } catch (error) {
        if (matches(error, expected)) return;
        throw error;
      }
      fail("Missing expected exception.");
    },
    /** @param {Function | Promise<unknown>} work @param {unknown} [expected] */
    rejects: (work, expected) => settle(work).then(() => fail("Missing expected rejection."), (error) => {
      if (!matches(error, expected)) throw error;
    }),
    /** @param {Function} work */
    doesNotThrow(work) { work(); },
    doesNotReject: settle,
    strict: {},
  });
  const strict = Object.assign(truthy.bind(null), ok, {
    equal: ok.strictEqual, notEqual: ok.notStrictEqual, deepEqual: ok.deepStrictEqual, notDeepEqual: ok.notDeepStrictEqual,
  });
  ok.strict = strict.strict = strict;
  return { ...ok, isDeepStrictEqual: (/** @type {unknown} */ a, /** @type {unknown} */ b) => alike(a, b, true) };
});
