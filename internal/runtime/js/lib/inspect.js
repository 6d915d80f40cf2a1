// util.inspect and util.format, which console.log prints with.
(function () {
  const MAX_ENTRIES = 100;
  const MAX_VALUES = 5000;
  const LINE_WIDTH = 76;
  // Node stops at 2, which hides the attributes of a reply's items.
  const DEPTH = 5;

  /** @param {string} text */
  const quote = (text) => text.includes("'") ? JSON.stringify(text) : `'${JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"')}'`;

  /** @param {unknown} root @param {{ depth?: number | null }} [options] */
  function inspect(root, options) {
    const deepest = options?.depth === null ? Infinity : options?.depth ?? DEPTH;
    /** @type {unknown[]} */
    const parents = [];
    let shown = 0;

    /** @param {any} value @returns {string} */
    function show(value) {
      shown++;
      if (typeof value === "string") return quote(value);
      if (typeof value === "bigint") return `${value}n`;
      if (typeof value === "function") return `[Function: ${value.name || "anonymous"}]`;
      if (typeof value !== "object" || value === null) return String(value);
      if (value instanceof Date) return value.toJSON() ?? "Invalid Date";
      if (value instanceof RegExp) return String(value);
      if (value instanceof Promise) return "Promise { await it to see its value }";
      const name = value.constructor?.name ?? "Object";
      if (parents.includes(value)) return "[Circular]";
      if (parents.length > deepest || shown > MAX_VALUES) return `[${name}]`;
      parents.push(value);
      const text = showContents(value, name);
      parents.pop();
      return text;
    }

    /** @param {any} value @param {string} name */
    function showContents(value, name) {
      if (Array.isArray(value)) return enclose("[", value, show, "]");
      if (value instanceof Uint8Array) return enclose(`${name}(${value.length}) [`, value, show, "]");
      if (value instanceof Set) return enclose(`Set(${value.size}) {`, [...value], show, "}");
      if (value instanceof Map) return enclose(`Map(${value.size}) {`, [...value], ([k, v]) => `${show(k)} => ${show(v)}`, "}");
      /** @param {string} key */
      const property = (key) => `${/^[A-Za-z_][\w]*$/.test(key) ? key : quote(key)}: ${show(value[key])}`;
      if (!(value instanceof Error)) return enclose(name === "Object" ? "{" : `${name} {`, Object.keys(value), property, "}");
      const place = /[^\s(]+\.m?js:\d+/.exec(value.stack?.split("\n\tat ").slice(1).join(" ") ?? "");
      const head = `${value.name}: ${value.message}${place ? ` (at ${place[0]})` : ""}`;
      const keys = Object.keys(value).filter((key) => key !== "name" && key !== "message");
      return keys.length ? enclose(`${head} {`, keys, property, "}") : head;
    }

    /** @param {string} open @param {ArrayLike<any>} list @param {(entry: any) => string} print @param {string} close */
    function enclose(open, list, print, close) {
      if (list.length === 0) return open + close;
      const parts = Array.from({ length: Math.min(list.length, MAX_ENTRIES) }, (_, i) => print(list[i]));
      if (list.length > MAX_ENTRIES) parts.push(`... ${list.length - MAX_ENTRIES} more items`);
      const line = `${open} ${parts.join(", ")} ${close}`;
      if (line.length + 2 * parents.length <= LINE_WIDTH && !line.includes("\n")) return line;
      return `${open}\n  ${parts.join(",\n").replaceAll("\n", "\n  ")}\n${close}`;
    }
    return show(root);
  }

  /** @param {unknown} value */
  const plain = (value) => (typeof value === "string" ? value : inspect(value));
  /** @type {Record<string, (value: any) => string>} */
  const verbs = {
    s: plain, o: inspect, O: inspect, j: (value) => JSON.stringify(value), c: () => "",
    d: (value) => `${Number(value)}`, i: (value) => `${parseInt(value)}`, f: (value) => `${parseFloat(value)}`,
  };

  /** @param {unknown[]} values */
  function format(...values) {
    const [first, ...rest] = values;
    if (typeof first !== "string" || rest.length === 0) return values.map(plain).join(" ");
    const filled = first.replace(/%([soOjcdif%])/g, (whole, verb) => {
      if (verb === "%") return "%";
      return rest.length ? verbs[verb](rest.shift()) : whole;
    });
    return [filled, ...rest.map(plain)].join(" ");
  }
  return { inspect, format };
});
