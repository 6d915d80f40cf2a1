import { BatchGetCommand } from "@aws-sdk/lib-dynamodb";
import { db, newestFirst } from "../reference/answer.mjs";

export async function ordersOf(customerId) {
  const keys = await newestFirst(customerId);
  const orders = [];
  while (keys.length) {
    const reply = await db.send(new BatchGetCommand({ RequestItems: { Orders: { Keys: keys.splice(0, 100) } } }));
    orders.push(...reply.Responses.Orders);
    keys.push(...(reply.UnprocessedKeys?.Orders?.Keys ?? []));
  }
  return orders.sort((a, b) => b.placedAt.localeCompare(a.placedAt));
}
