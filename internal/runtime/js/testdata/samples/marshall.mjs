import { convertToAttr, convertToNative, marshall, unmarshall } from "@aws-sdk/util-dynamodb";
import { NumberValue } from "@aws-sdk/lib-dynamodb";
import { nameOfError, outcomes } from "../show.mjs";

class Point { x = 1; move() {} }

export const main = () => outcomes({
  kinds: () => marshall({ s: "", n: 1.5, big: 10n ** 30n, t: true, z: null, l: [1, "a", () => 1], m: new Map([[1, {}]]), b: Buffer.from("hi"), f() {} }),
  sets: () => marshall({ s: new Set(["b", 1]), n: new Set([2, 1e-7]), b: new Set([new Uint8Array(1)]), v: new Set([NumberValue.from("1.0")]) }),
  boxed: () => marshall([new String("a"), new Number(1), new Boolean(false), Object.create(null), -0]),
  scalar: () => marshall("a"),
  container: () => [marshall({ a: 1 }, { convertTopLevelContainer: true }), convertToAttr([1])],
  undefinedValue: () => marshall({ a: undefined }),
  removed: () => marshall({ a: undefined, l: [undefined, 1], s: new Set([undefined, 1]) }, { removeUndefinedValues: true }),
  emptySet: () => marshall({ a: new Set() }),
  emptied: () => marshall({ a: new Set(), s: "", b: new Uint8Array() }, { convertEmptyValues: true }),
  objectSet: () => marshall({ a: new Set([{}]) }),
  instance: () => marshall({ a: new Point() }),
  date: () => nameOfError(() => marshall({ a: new Date(0) })),
  converted: () => marshall({ a: new Point(), d: new Date(0) }, { convertClassInstanceToMap: true }),
  nan: () => marshall({ a: NaN }),
  huge: () => marshall({ a: 2 ** 53 }),
  tiny: () => marshall({ a: -1e21 }),
  imprecise: () => marshall({ a: 1e21 }, { allowImpreciseNumbers: true }),
  unsafeWrapper: () => NumberValue.from(2 ** 60),
  wrapper: () => [new NumberValue({ N: "7" }).toBigInt(), NumberValue.from(3).toAttributeValue(), NumberValue.from(3) + 1],
  back: () => unmarshall({ n: { N: "1e3" }, big: { N: "9007199254740993" }, s: { SS: ["a"] }, ns: { NS: ["1"] }, l: { L: [{ NULL: true }, { BOOL: false }] } }),
  bigFraction: () => unmarshall({ n: { N: "9007199254740993.5" } }),
  wrapped: () => [unmarshall({ n: { N: "1" } }, { wrapNumbers: true }), convertToNative({ N: "2" }, { wrapNumbers: (n) => `#${n}` })],
  twice: () => unmarshall({ a: "text" }),
  twiceNumber: () => unmarshall({ a: 5 }),
  nothing: () => unmarshall(undefined),
  proto: () => Object.keys(unmarshall(marshall(JSON.parse('{"__proto__":{"a":1}}')))),
});
