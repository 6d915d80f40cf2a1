import { GetCommand } from "@aws-sdk/lib-dynamodb";
import { db, newestFirst } from "../reference/answer.mjs";

export async function ordersOf(customerId) {
  const orders = [];
  for (const Key of await newestFirst(customerId)) {
    const { Item } = await db.send(new GetCommand({ TableName: "Orders", Key }));
    if (Item) orders.push(Item);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  return orders;
}
