// Sorts as V8 does. The interpreter takes a comparator's -0 for "less", and moves items while the comparator can see them.
(function () {
  /** @typedef {(a: unknown, b: unknown) => any} Comparator */

  /** @param {any} prototype @param {(compare: Comparator) => Comparator} adapt */
  function patch(prototype, adapt) {
    const adapted = (/** @type {any} */ compare) => (typeof compare === "function" ? adapt(compare) : compare);
    const { slice, sort, toSorted } = prototype;
    Object.assign(prototype, {
      /** @this {any} @param {unknown} compare */
      sort(compare) {
        if (compare === undefined) return sort.call(this);
        const sorted = sort.call(slice.call(this), adapted(compare));
        for (let i = 0; i < sorted.length; i++) {
          if (i in sorted) this[i] = sorted[i];
          else delete this[i];
        }
        return this;
      },
      /** @param {unknown} compare */
      toSorted(compare) {
        return toSorted.call(this, adapted(compare));
      },
    });
  }

  patch(Array.prototype, (compare) => (a, b) => +compare(a, b) || 0);
  // For a typed array, V8 asks whether the earlier item is greater. That matters to a comparator that returns a boolean.
  patch(Object.getPrototypeOf(Uint8Array.prototype), (compare) => (a, b) => 0 - compare(b, a) || 0);
  return {};
});
