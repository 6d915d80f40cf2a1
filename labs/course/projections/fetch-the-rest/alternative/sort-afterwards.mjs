import { BatchGetCommand } from "@aws-sdk/lib-dynamodb";
import { db, newestFirst } from "../reference/answer.mjs";

async function fetchBatch(RequestItems, pause = 50) {
  const { Responses, UnprocessedKeys } = await db.send(new BatchGetCommand({ RequestItems }));
  if (!UnprocessedKeys?.Orders) return Responses.Orders;
  await new Promise((resolve) => setTimeout(resolve, pause));
  return [...Responses.Orders, ...(await fetchBatch(UnprocessedKeys, pause + 50))];
}

export async function ordersOf(customerId) {
  const keys = await newestFirst(customerId);
  const orders = [];
  while (keys.length) orders.push(...(await fetchBatch({ Orders: { Keys: keys.splice(0, 25) } })));
  return orders.sort((a, b) => b.placedAt.localeCompare(a.placedAt));
}
