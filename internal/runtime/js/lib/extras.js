// Built-ins of V8 that the interpreter lacks.
(function () {
  Object.assign(Error, { captureStackTrace() {} });
  Object.assign(Array, {
    /** @param {any} source @param {(value: unknown, index: number) => unknown} convert */
    async fromAsync(source, convert = (value) => value) {
      const values = [];
      for await (const value of source) values.push(await convert(value, values.length));
      return values;
    },
  });
  return {};
});
