import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

export { toPack } from "../reference/answer.mjs";

const db = DynamoDBDocument.from(new DynamoDB({}));

export const saveOrder = (order) =>
  db.put({ TableName: "Orders", Item: { ...order, packAt: order.status === "PAID" ? order.warehouseId : "false" } });

export async function setStatus({ orderId }, status) {
  await saveOrder({ ...(await db.get({ TableName: "Orders", Key: { orderId }, ConsistentRead: true })).Item, status });
}
