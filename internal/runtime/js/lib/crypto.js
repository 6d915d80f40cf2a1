// The hashes and the cipher of node:crypto.
(/** @param {Native} native */ function ({ builtin, digest, seal }) {
  const Buffer = builtin("node:buffer", "Buffer");
  const TAG_BYTES = 16;
  /** @typedef {string | Uint8Array} Data */
  /** @param {Uint8Array | ArrayBuffer} bytes @param {string} [encoding] */
  const output = (bytes, encoding) => (encoding && encoding !== "buffer" ? Buffer.from(bytes).toString(encoding) : Buffer.from(bytes));

  class Hash {
    /** @param {string} algorithm @param {Uint8Array} [key] */
    constructor(algorithm, key) {
      this.algorithm = algorithm;
      this.key = key;
      /** @type {Data[]} */
      this.parts = [];
    }
    /** @param {Data} data @param {string} [encoding] */
    update(data, encoding) {
      this.parts.push(typeof data === "string" && encoding ? Buffer.from(data, encoding) : data);
      return this;
    }
    /** @param {string} [encoding] */
    digest(encoding) { return output(digest(this.algorithm, this.parts, this.key), encoding); }
  }

  // GCM encrypts and decrypts with the same stream of bytes, so both directions can use seal. Text
  // is held back until final, where a split cannot break its encoding.
  class Gcm {
    /** @param {string} algorithm @param {Data} key @param {Data} nonce @param {boolean} decrypts */
    constructor(algorithm, key, nonce, decrypts) {
      const bits = /^aes-(128|192|256)-gcm$/i.exec(algorithm)?.[1];
      if (!bits) throw new Error(`Unknown cipher: ${algorithm} (a lab has aes-128-gcm, aes-192-gcm and aes-256-gcm)`);
      this.key = Buffer.from(key);
      if (this.key.length * 8 !== Number(bits)) throw new RangeError("Invalid key length");
      this.nonce = Buffer.from(nonce);
      this.decrypts = decrypts;
      this.input = this.result = this.extra = this.tag = Buffer.alloc(0);
      this.given = 0;
    }
    /** @param {Uint8Array} text */
    sealed(text) { return Buffer.from(seal(this.key, this.nonce, text, this.extra)); }
    /** @param {Data} data */
    setAAD(data) { this.extra = Buffer.from(data); return this; }
    /** @param {Data} tag @param {string} [encoding] */
    setAuthTag(tag, encoding) { this.tag = Buffer.from(tag, encoding); return this; }
    getAuthTag() { return this.tag; }
    /** @param {Data} data @param {string} [from] @param {string} [to] */
    update(data, from, to) {
      this.input = Buffer.concat([this.input, Buffer.from(data, from)]);
      this.result = this.sealed(this.input).subarray(0, -TAG_BYTES);
      return to ? "" : this.take();
    }
    /** @param {string} [to] */
    take(to) {
      const rest = this.result.subarray(this.given);
      this.given = this.result.length;
      return output(rest, to);
    }
    /** @param {string} [to] */
    final(to) {
      const tag = this.sealed(this.decrypts ? this.result : this.input).subarray(-TAG_BYTES);
      if (this.decrypts && !tag.equals(this.tag)) throw new Error("Unsupported state or unable to authenticate data");
      this.tag = tag;
      return this.take(to);
    }
  }

  return {
    /** @param {string} algorithm */
    createHash: (algorithm) => new Hash(algorithm),
    /** @param {string} algorithm @param {Data} key */
    createHmac: (algorithm, key) => new Hash(algorithm, Buffer.from(key)),
    /** @param {string} algorithm @param {Data} data */
    hash: (algorithm, data, encoding = "hex") => output(digest(algorithm, [data]), encoding),
    /** @param {number} size */
    randomBytes: (size) => crypto.getRandomValues(Buffer.alloc(size)),
    /** @param {Uint8Array} a @param {Uint8Array} b */
    timingSafeEqual(a, b) {
      if (a.byteLength !== b.byteLength) throw new RangeError("Input buffers must have the same byte length");
      return Buffer.compare(a, b) === 0;
    },
    /** @param {string} algorithm @param {Data} key @param {Data} nonce */
    createCipheriv: (algorithm, key, nonce) => new Gcm(algorithm, key, nonce, false),
    /** @param {string} algorithm @param {Data} key @param {Data} nonce */
    createDecipheriv: (algorithm, key, nonce) => new Gcm(algorithm, key, nonce, true),
    subtle: {
      /** @param {string | { name: string }} algorithm @param {Uint8Array} data */
      digest: async (algorithm, data) => digest(typeof algorithm === "string" ? algorithm : algorithm.name, [data]),
    },
  };
});
