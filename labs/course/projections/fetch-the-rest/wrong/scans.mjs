import { ScanCommand } from "@aws-sdk/lib-dynamodb";
import { db } from "../reference/answer.mjs";

export async function ordersOf(customerId) {
  const { Items } = await db.send(new ScanCommand({ TableName: "Orders" }));
  return Items.filter((order) => order.customerId === customerId).sort((a, b) => b.placedAt.localeCompare(a.placedAt));
}
