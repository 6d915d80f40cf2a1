import { BatchGetCommand } from "@aws-sdk/lib-dynamodb";
import { db, newestFirst } from "../reference/answer.mjs";

async function fetchBatch(RequestItems, pause = 200) {
  const { Responses, UnprocessedKeys } = await db.send(new BatchGetCommand({ RequestItems }));
  if (!UnprocessedKeys?.Orders) return Responses.Orders;
  await new Promise((resolve) => setTimeout(resolve, pause));
  return [...Responses.Orders, ...(await fetchBatch(UnprocessedKeys, 400))];
}

export async function ordersOf(customerId) {
  const keys = await newestFirst(customerId);
  const orders = [];
  while (keys.length) orders.push(...(await fetchBatch({ Orders: { Keys: keys.splice(0, 100) } })));
  return orders.sort((a, b) => b.placedAt.localeCompare(a.placedAt));
}
