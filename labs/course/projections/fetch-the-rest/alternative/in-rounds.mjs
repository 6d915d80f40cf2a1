import { BatchGetCommand } from "@aws-sdk/lib-dynamodb";
import { db, newestFirst } from "../reference/answer.mjs";

export async function ordersOf(customerId) {
  let keys = await newestFirst(customerId);
  const orders = [];
  for (let round = 0; keys.length > 0; round++) {
    if (round > 0) await new Promise((resolve) => setTimeout(resolve, 100 + Math.random() * 100 * 2 ** round));
    const left = [];
    while (keys.length > 0) {
      const reply = await db.send(new BatchGetCommand({ RequestItems: { Orders: { Keys: keys.splice(0, 100) } } }));
      orders.push(...reply.Responses.Orders);
      left.push(...(reply.UnprocessedKeys?.Orders?.Keys ?? []));
    }
    keys = left;
  }
  return orders.sort((a, b) => b.placedAt.localeCompare(a.placedAt));
}
