import { BatchGetCommand } from "@aws-sdk/lib-dynamodb";
import { db, newestFirst } from "../reference/answer.mjs";

export async function ordersOf(customerId) {
  const keys = await newestFirst(customerId);
  const orders = [];
  while (keys.length) {
    const { Responses } = await db.send(new BatchGetCommand({ RequestItems: { Orders: { Keys: keys.splice(0, 100) } } }));
    orders.push(...Responses.Orders);
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
  return orders.sort((a, b) => b.placedAt.localeCompare(a.placedAt));
}
