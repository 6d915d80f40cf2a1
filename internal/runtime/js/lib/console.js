// The console methods that do more than print their arguments.
(/** @param {Native} native */ function ({ builtin }) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  /** @type {Map<string, number>} */
  const starts = new Map();
  const timeLog = (label = "default") => console.log(`${label}: ${performance.now() - (starts.get(label) ?? NaN)}ms`);
  return {
    /** @param {unknown} holds @param {unknown[]} details */
    assert(holds, ...details) { if (!holds) console.log(details.length ? "Assertion failed:" : "Assertion failed", ...details); },
    count(label = "default") {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      console.log(`${label}: ${counts.get(label)}`);
    },
    countReset(label = "default") { counts.delete(label); },
    /** @param {unknown} value @param {object} [options] */
    dir(value, options) { console.log(builtin("node:util", "inspect")(value, options)); },
    /** @param {unknown} rows */
    table(rows) { console.log(rows); },
    time(label = "default") { starts.set(label, performance.now()); },
    timeLog,
    timeEnd: timeLog,
    groupEnd() {},
  };
});
