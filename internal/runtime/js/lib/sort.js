// Sorts as V8 does. The interpreter takes a comparator's -0 for "less", and moves items while the comparator can see them.
(function () {
  /** @param {any} compare */
  const withTies = (compare) =>
    typeof compare === "function" ? (/** @type {unknown} */ a, /** @type {unknown} */ b) => +compare(a, b) || 0 : compare;

  for (const prototype of [Array.prototype, Object.getPrototypeOf(Uint8Array.prototype)]) {
    const { slice, sort, toSorted } = prototype;
    Object.assign(prototype, {
      /** @this {any} @param {unknown} compare */
      sort(compare) {
        if (compare === undefined) return sort.call(this);
        const sorted = sort.call(slice.call(this), withTies(compare));
        for (let i = 0; i < sorted.length; i++) {
          if (i in sorted) this[i] = sorted[i];
          else delete this[i];
        }
        return this;
      },
      /** @param {unknown} compare */
      toSorted(compare) {
        return toSorted.call(this, withTies(compare));
      },
    });
  }
  return {};
});
