// Describes values and errors so that JSON keeps their types.
export function show(value) {
  if (value === undefined) return "undefined";
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(show);
  if (value instanceof Set) return { Set: [...value].map(show) };
  if (value instanceof Uint8Array) return `bytes ${[...value]}`;
  if (value instanceof Date) return "Date";
  if (value.constructor?.name === "NumberValue") return `NumberValue ${value}`;
  return Object.fromEntries(Object.entries(value).filter(([key]) => key !== "$metadata").map(([key, inner]) => [key, show(inner)]));
}

// Runs each case in turn. An explanation that the lab adds to a message, in brackets, is left out.
export async function outcomes(cases) {
  const results = {};
  for (const [name, run] of Object.entries(cases)) {
    try {
      results[name] = show(await run());
    } catch (error) {
      results[name] = `${error.name}: ${error.message.replace(/ \(\w+ is null.*/, "")}`;
    }
  }
  return results;
}

export const nameOfError = async (run) => { try { await run(); } catch (error) { return error.name; } };

export const table = (TableName) => ({
  TableName,
  BillingMode: "PAY_PER_REQUEST",
  AttributeDefinitions: [{ AttributeName: "pk", AttributeType: "S" }, { AttributeName: "sk", AttributeType: "N" }],
  KeySchema: [{ AttributeName: "pk", KeyType: "HASH" }, { AttributeName: "sk", KeyType: "RANGE" }],
});
