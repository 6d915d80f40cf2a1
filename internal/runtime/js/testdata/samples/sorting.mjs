import { nameOfError, outcomes } from "../show.mjs";

// The lengths lie on both sides of those at which the interpreter and V8 change their method.
const lists = () => [2, 7, 21, 45, 150].map((length) => Array.from({ length }, (_, i) => ((i * 7) % 5) * 1000 + i));
const rank = (n) => Math.floor(n / 1000);
const comparators = {
  negativeZero: (a, b) => -(rank(b) - rank(a)),
  negatedText: (a, b) => -`${rank(b)}`.localeCompare(`${rank(a)}`),
  notANumber: (a, b) => rank(a) - rank(b) || NaN,
  nothing: (a, b) => (rank(a) === rank(b) ? undefined : rank(a) - rank(b)),
  fraction: (a, b) => (rank(a) - rank(b)) / 10,
  text: (a, b) => `${rank(a) - rank(b)}`,
  boolean: (a, b) => rank(a) > rank(b),
  neverLess: (a, b) => (rank(a) > rank(b) ? 1 : 0),
  neverMore: (a, b) => (rank(a) < rank(b) ? -1 : 0),
  tieIsLess: (a, b) => (rank(a) > rank(b) ? 1 : -1),
  tieIsMore: (a, b) => (rank(a) < rank(b) ? -1 : 1),
};
const digest = (list) => [...list].reduce((sum, n) => (sum * 31 + n) % 1_000_003, 0);
const ways = (compare) => lists().flatMap((list) =>
  [list.toSorted(compare), Int32Array.from(list).toSorted(compare), Int32Array.from(list).sort(compare), list.sort(compare)].map(digest));

const words = ["0", "00", "1", "01", "2", "10", "a", "A", "á", "b", "a0", "a00", "a0b", "a1", "a01", "a1b", "a01a", "a2", "a10", "a 1", "a-1",
  "a#0#z", "a#1#a", "a#10", "ab", "a b", "a-b", "aB", "Ab", "o-0", "o-9", "o-100", "1.5", "1.10", "2027-03-01T00:00:00Z", "2027-03-01T00:10:00Z",
  "2027-03-01T10:00:00Z", "2027-03-01T00:00:01Z", "2027-03-01T00:00:00.000Z", ""];
const collated = (options) => words.toSorted((a, b) => a.localeCompare(b, "en", options)).join("|");

export const main = () => outcomes({
  ...Object.fromEntries(Object.entries(comparators).map(([name, compare]) => [name, () => ways(compare).join()])),
  byAParallelList: () => { const ids = [..."abcde"], ranks = [3, 5, 1, 4, 2]; return ids.sort((a, b) => ranks[ids.indexOf(a)] - ranks[ids.indexOf(b)]); },
  holes: () => Object.entries(Object.assign([3], { 2: undefined, 3: 1 }).sort((a, b) => a - b)),
  inPlace: () => { const list = [2, 1]; return list.sort((a, b) => a - b) === list; },
  bytes: () => [...Buffer.from([3, 1, 2]).sort((a, b) => a - b)],
  hidden: () => { const names = []; for (const name in []) names.push(name); return names; },
  notAFunction: () => nameOfError(() => [2, 1].sort(1)),
  bigDifference: () => nameOfError(() => [2n, 1n].sort((a, b) => a - b)),
  frozen: () => nameOfError(() => Object.freeze([2, 1]).sort((a, b) => a - b)),
  dates: () => [new Date(5), new Date(1)].sort((a, b) => a - b).map(Number),
  collated: () => collated(),
  numeric: () => collated({ numeric: true }),
  numericBase: () => collated({ numeric: true, sensitivity: "base" }),
  base: () => collated({ sensitivity: "base" }),
  accent: () => collated({ sensitivity: "accent" }),
});
