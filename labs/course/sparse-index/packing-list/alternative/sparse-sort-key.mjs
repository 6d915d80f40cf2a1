import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument, paginateQuery } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}), { marshallOptions: { removeUndefinedValues: true } });
const TableName = "Orders";

export const saveOrder = (order) =>
  db.put({ TableName, Item: { ...order, waitingSince: order.status === "PAID" ? order.placedAt : undefined } });

export async function setStatus({ orderId }, status) {
  const { Item } = await db.get({ TableName, Key: { orderId }, ConsistentRead: true });
  if (Item) await saveOrder({ ...Item, status });
}

export async function toPack(warehouseId) {
  const input = { TableName, IndexName: "waiting", KeyConditionExpression: "warehouseId = :w" };
  const orders = [];
  for await (const { Items = [] } of paginateQuery({ client: db }, { ...input, ExpressionAttributeValues: { ":w": warehouseId } })) {
    orders.push(...Items);
  }
  return orders;
}
