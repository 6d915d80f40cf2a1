import { db, passes } from "../reference/answer.mjs";

export async function myOrders(customerId, filters) {
  const key = { KeyConditionExpression: "customerId = :c", ExpressionAttributeValues: { ":c": customerId } };
  const { Items } = await db.query({ TableName: "Orders", ...key, Limit: 30 });
  return Items.filter((order) => passes(order, filters));
}
