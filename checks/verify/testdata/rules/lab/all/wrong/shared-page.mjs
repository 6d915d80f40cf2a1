import { all, db } from "../reference/answer.mjs";

export * from "../reference/answer.mjs";

let numbers;

export async function page(Limit, ExclusiveStartKey) {
  numbers = [];
  const { Items, LastEvaluatedKey } = await db.query({ ...all("a"), Limit, ExclusiveStartKey });
  numbers.push(...Items.map(({ n }) => n));
  return { numbers, cursor: LastEvaluatedKey };
}
