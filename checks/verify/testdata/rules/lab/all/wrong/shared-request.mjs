import { add, all, db } from "../reference/answer.mjs";

export * from "../reference/answer.mjs";

let request;

export async function sum(pk) {
  request = all(pk);
  let total = 0;
  let ExclusiveStartKey;
  do {
    const page = await db.query({ ...request, ExclusiveStartKey });
    total += add(page.Items);
    ExclusiveStartKey = page.LastEvaluatedKey;
  } while (ExclusiveStartKey);
  return total;
}
