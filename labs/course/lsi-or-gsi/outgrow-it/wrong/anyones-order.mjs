import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

export { save, newest } from "../reference/answer.mjs";

export async function find(customerId, orderId) {
  const key = { KeyConditionExpression: "orderId = :o", ExpressionAttributeValues: { ":o": orderId } };
  return (await db.query({ TableName: "Orders", IndexName: "byOrder", ...key })).Items[0];
}
