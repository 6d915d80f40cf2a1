// NumberValue of @aws-sdk/lib-dynamodb: a number kept as its digits.
(function () {
  return class NumberValue {
    /** @param {number | bigint | string | { N: string }} given */
    constructor(given) {
      if (typeof given === "number" && !(Math.abs(given) <= Number.MAX_SAFE_INTEGER)) {
        throw new Error(`NumberValue should not be initialized with an imprecise number=${given}. Use a string instead.`);
      }
      this.value = `${typeof given === "object" && "N" in given ? given.N : given}`;
    }
    /** @param {number | bigint | string | { N: string }} given */
    static from(given) { return new NumberValue(given); }
    toAttributeValue() { return { N: this.value }; }
    toBigInt() { return BigInt(this.value); }
    toString() { return this.value; }
    valueOf() { return this.value; }
  };
});
