// The parts of process that mean something in a lab.
(function () {
  const bigint = () => BigInt(Math.round(performance.now() * 1e6));
  const hrtime = ([seconds, nanoseconds] = [0, 0]) => {
    const elapsed = Number(bigint()) - seconds * 1e9 - nanoseconds;
    return [Math.floor(elapsed / 1e9), elapsed % 1e9];
  };
  const stream = {
    /** @param {unknown} text */
    write(text) {
      console.log(String(text).replace(/\n$/, ""));
      return true;
    },
  };
  return {
    argv: ["node"],
    pid: 2 + Math.floor(Math.random() * 4e6),
    hrtime: Object.assign(hrtime, { bigint }),
    stdout: stream,
    stderr: stream,
    exit() { throw new Error("process.exit would stop the program that called this function: return or throw instead"); },
  };
});
