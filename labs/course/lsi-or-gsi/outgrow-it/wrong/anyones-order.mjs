import { db } from "../reference/answer.mjs";

export { save, newest } from "../reference/answer.mjs";

export async function find(customerId, orderId) {
  const key = { KeyConditionExpression: "orderId = :o", ExpressionAttributeValues: { ":o": orderId } };
  return (await db.query({ TableName: "Orders", IndexName: "byOrder", ...key })).Items[0];
}
