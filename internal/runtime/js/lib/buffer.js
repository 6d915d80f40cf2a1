// Node's Buffer.
(/** @param {Native} native */ function ({ encode, decode }) {
  class Buffer extends Uint8Array {
    /**
     * @param {any} source
     * @param {any} [encodingOrOffset]
     * @param {any} [length]
     * @returns {any}
     */
    static from(source, encodingOrOffset, length) {
      if (typeof source === "string") return new Buffer(encode(source, encodingOrOffset || "utf8"));
      if (source instanceof ArrayBuffer) return new Buffer(source, encodingOrOffset, length);
      if (source?.type === "Buffer") return new Buffer(source.data);
      if (typeof source?.length === "number") return new Buffer(source);
      throw new TypeError("The first argument must be of type string or an instance of Buffer, ArrayBuffer, or Array " +
        `or an Array-like Object. Received ${source === null ? null : typeof source}`);
    }
    /** @param {number} size @param {number | string} [fill] */
    static alloc(size, fill = 0) {
      const pattern = typeof fill === "string" ? Buffer.from(fill) : [fill];
      return pattern.length === 1 ? new Buffer(size).fill(pattern[0]) : new Buffer(size).map((_, i) => pattern[i % pattern.length]);
    }
    /** @param {number} size */
    static allocUnsafe(size) { return new Buffer(size); }
    /** @param {unknown} value */
    static isBuffer(value) { return value instanceof Buffer; }
    /** @param {string | Uint8Array} value @param {string} [encoding] */
    static byteLength(value, encoding = "utf8") { return (typeof value === "string" ? encode(value, encoding) : value).byteLength; }
    /** @param {Uint8Array[]} parts */
    static concat(parts, size = parts.reduce((sum, part) => sum + part.length, 0)) {
      const whole = new Buffer(size);
      let at = 0;
      for (const part of parts) at += Buffer.prototype.copy.call(part, whole, at);
      return whole;
    }
    /** @param {Uint8Array} a @param {Uint8Array} b */
    static compare(a, b) {
      const [left, right] = [decode(a, "hex"), decode(b, "hex")];
      return left < right ? -1 : Number(left > right);
    }

    /** @param {string} [encoding] @param {number} [start] @param {number} [end] */
    toString(encoding = "utf8", start, end) {
      return decode(start === undefined && end === undefined ? this : this.subarray(start, end), encoding);
    }
    toJSON() { return { type: "Buffer", data: [...this] }; }
    /** @param {Uint8Array} other */
    compare(other) { return Buffer.compare(this, other); }
    /** @param {Uint8Array} other */
    equals(other) { return Buffer.compare(this, other) === 0; }
    /** Shares memory, unlike the slice of a Uint8Array. @param {number} [start] @param {number} [end] */
    slice(start, end) { return this.subarray(start, end); }
    /** @param {Uint8Array} target */
    copy(target, at = 0, start = 0, end = this.length) {
      const part = this.subarray(start, Math.min(end, start + target.length - at));
      target.set(part, at);
      return part.length;
    }
    /** @param {string} text */
    write(text, at = 0, encoding = "utf8") { return Buffer.from(text, encoding).copy(this, at); }
    /** @param {number} at @param {number} size */
    readUIntBE(at, size) { return this.subarray(at, at + size).reduce((sum, byte) => sum * 256 + byte, 0); }
    /** @param {number} at @param {number} size */
    readUIntLE(at, size) { return this.subarray(at, at + size).reduceRight((sum, byte) => sum * 256 + byte, 0); }
  }

  /** @type {any} */
  const methods = Buffer.prototype;
  /** @param {Uint8Array} bytes @returns {any} */
  const view = (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (const type of ["Uint8", "Int8", "Uint16", "Int16", "Uint32", "Int32", "BigUint64", "BigInt64"]) {
    const [get, set, size] = ["get" + type, "set" + type, type.endsWith("8") ? 1 : Number(type.slice(-2)) / 8];
    for (const order of size === 1 ? [""] : ["BE", "LE"]) {
      const [name, alias] = [type + order, type.replace("Uint", "UInt") + order];
      methods["read" + name] = methods["read" + alias] = function (at = 0) { return view(this)[get](at, order === "LE"); };
      methods["write" + name] = methods["write" + alias] = function (/** @type {unknown} */ value, at = 0) {
        view(this)[set](at, value, order === "LE");
        return at + size;
      };
    }
  }
  return { Buffer };
});
