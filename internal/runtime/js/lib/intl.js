// The little of Intl that keys and messages use: ordering, grouped digits and ISO-like dates.
(function () {
  class Collator {
    /** @param {string} [locale] @param {Intl.CollatorOptions} [options] */
    constructor(locale, options) {
      this.compare = (/** @type {unknown} */ a, /** @type {unknown} */ b) => `${a}`.localeCompare(`${b}`, locale, options);
    }
  }
  /** @param {string} what @returns {never} */
  function refuse(what) { throw new Error(`${what} is not available in a lab: use toISOString, toFixed or padStart`); }

  /** @type {any} */ (globalThis).Intl = new Proxy({ Collator }, {
    get: (known, name) => (name === "Collator" ? known.Collator : refuse(`Intl.${String(name)}`)),
  });
  Number.prototype.toLocaleString = function (/** @type {unknown} */ _locale, /** @type {unknown} */ options) {
    if (options) refuse("toLocaleString with options");
    return `${Number(this.toFixed(3))}`.replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
  };
  Date.prototype.toLocaleDateString = function (/** @type {unknown} */ locale = "en-US", /** @type {any} */ options = {}) {
    const { timeZone = "UTC", ...others } = options;
    if (timeZone !== "UTC" || Object.keys(others).length) refuse("toLocaleDateString with options");
    if (locale === "en-US") return `${this.getUTCMonth() + 1}/${this.getUTCDate()}/${this.getUTCFullYear()}`;
    return ["en-CA", "sv", "sv-SE"].includes(`${locale}`) ? this.toISOString().slice(0, 10) : refuse(`The locale ${locale}`);
  };
  return {};
});
