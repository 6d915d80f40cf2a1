import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, QueryCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/** @param {string} customerId */
export async function latestOrder(customerId) {
  const query = new QueryCommand({
    TableName: "___",
    KeyConditionExpression: "___ = :c",
    ExpressionAttributeValues: { ":c": customerId },
    ScanIndexForward: true, // TODO: start at the newest order
    Limit: 1,
  });
  const reply = await db.send(query);
  return reply.Items?.[0];
}
