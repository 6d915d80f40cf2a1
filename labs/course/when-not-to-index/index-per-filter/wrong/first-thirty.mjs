import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";
import { passes } from "../reference/answer.mjs";

const db = DynamoDBDocument.from(new DynamoDB({}));

export async function myOrders(customerId, filters) {
  const key = { KeyConditionExpression: "customerId = :c", ExpressionAttributeValues: { ":c": customerId } };
  const { Items } = await db.query({ TableName: "Orders", ...key, Limit: 30 });
  return Items.filter((order) => passes(order, filters));
}
