// Makes UTC the local time zone, as it is in Lambda and CloudShell.
(function () {
  /** @type {any} */
  const methods = Date.prototype;
  const ISO_DAY = /^\d{4}(-\d\d){0,2}$/;
  const ZONE = /(Z|GMT|UTC|\d:\d\d(\.\d+)? ?[+-]\d\d:?\d\d)/i;
  const RealDate = Date;
  const { now, parse, UTC } = Date;
  const offset = methods.getTimezoneOffset;

  /** @param {string} text */
  function parseAsUTC(text) {
    const local = new RealDate(parse(text));
    return ISO_DAY.test(text) || ZONE.test(text) ? local.getTime() : local.getTime() - offset.call(local) * 60000;
  }

  for (const part of ["FullYear", "Month", "Date", "Day", "Hours", "Minutes", "Seconds"]) {
    methods["get" + part] = methods["getUTC" + part];
    if (part !== "Day") methods["set" + part] = methods["setUTC" + part];
  }
  methods.getTimezoneOffset = () => 0;
  methods.toDateString = function () { return this.toUTCString().replace(/(\w+), (\d+) (\w+) (\d+).*/, "$1 $3 $2 $4"); };
  methods.toTimeString = function () { return `${this.toUTCString().slice(-12)}+0000 (Coordinated Universal Time)`; };
  methods.toString = function () { return isNaN(this) ? "Invalid Date" : `${this.toDateString()} ${this.toTimeString()}`; };

  /** @param {any[]} args */
  function UTCDate(...args) {
    if (!new.target) return new RealDate().toString();
    if (args.length > 1) args = [Reflect.apply(UTC, null, args)];
    else if (typeof args[0] === "string") args = [parseAsUTC(args[0])];
    return Reflect.construct(RealDate, args, new.target);
  }
  Object.defineProperty(UTCDate, "name", { value: "Date" });
  methods.constructor = Object.assign(UTCDate, { prototype: methods, now, UTC, parse: parseAsUTC });
  globalThis.Date = methods.constructor;
  return {};
});
