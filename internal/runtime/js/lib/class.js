// Makes a class from a function written in Go, which could not itself insist on new.
(function () {
  /** @param {(this: object, first: unknown, second: unknown) => any} construct */
  return (construct) => class {
    /** @param {unknown} first @param {unknown} second */
    constructor(first, second) { return construct.call(this, first, second); }
  };
});
