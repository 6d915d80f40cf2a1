import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument, paginateQuery } from "@aws-sdk/lib-dynamodb";

export const db = DynamoDBDocument.from(new DynamoDB({}));
export const all = (pk) => ({ TableName: "Numbers", KeyConditionExpression: "pk = :pk", ExpressionAttributeValues: { ":pk": pk } });
export const add = (items) => items.reduce((total, { n }) => total + n, 0);
export const puts = (pk, numbers) => ({ Numbers: numbers.map((n) => ({ PutRequest: { Item: { pk, n } } })) });
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export async function sum(pk) {
  let total = 0;
  for await (const { Items = [] } of paginateQuery({ client: db }, all(pk))) total += add(Items);
  return total;
}

export const save = (pk, n) => db.put({ TableName: "Numbers", Item: { pk, n } });

export async function saveAll(pk, numbers) {
  for (let RequestItems = puts(pk, numbers), pause = 50; RequestItems?.Numbers; pause *= 2) {
    RequestItems = (await db.batchWrite({ RequestItems })).UnprocessedItems;
    if (RequestItems?.Numbers) await sleep(pause);
  }
}

// pauseAfter gives the pause before a resend, or nothing to stop.
export async function fetchWith(numbers, pauseAfter) {
  const found = [];
  for (let RequestItems = { Numbers: { Keys: numbers.map((n) => ({ pk: "a", n })) } }, tries = 0; ; tries++) {
    const reply = await db.batchGet({ RequestItems });
    found.push(...(reply.Responses?.Numbers ?? []).map(({ n }) => n));
    RequestItems = reply.UnprocessedKeys;
    const pause = RequestItems?.Numbers && pauseAfter(tries);
    if (!pause) return found;
    await sleep(pause);
  }
}

export const fetch = (numbers) => fetchWith(numbers, (tries) => 50 * 2 ** tries);

export async function page(Limit, ExclusiveStartKey) {
  const { Items = [], LastEvaluatedKey } = await db.query({ ...all("a"), Limit, ExclusiveStartKey });
  return { numbers: Items.map(({ n }) => n), cursor: LastEvaluatedKey };
}
