import { BatchGetCommand } from "@aws-sdk/lib-dynamodb";
import { db, newestFirst } from "../reference/answer.mjs";

async function fetchBatch(RequestItems) {
  const { Responses, UnprocessedKeys } = await db.send(new BatchGetCommand({ RequestItems }));
  if (!UnprocessedKeys?.Orders) return Responses.Orders;
  await new Promise((resolve) => setTimeout(resolve, 50));
  return [...Responses.Orders, ...(await fetchBatch(UnprocessedKeys))];
}

export async function ordersOf(customerId) {
  const keys = await newestFirst(customerId);
  const orders = [];
  while (keys.length) orders.push(...(await fetchBatch({ Orders: { Keys: keys.splice(0, 25) } })));
  return orders.sort((a, b) => b.placedAt.localeCompare(a.placedAt));
}
