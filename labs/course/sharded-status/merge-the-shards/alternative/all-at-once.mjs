import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

export async function oldestPending(Limit) {
  const input = { TableName: "Orders", IndexName: "byStatus", KeyConditionExpression: "statusKey = :k", Limit };
  const ask = (_, shard) => db.query({ ...input, ExpressionAttributeValues: { ":k": `PENDING#${shard}` } });
  const orders = (await Promise.all(Array.from({ length: 12 }, ask))).flatMap((page) => page.Items);
  return orders.sort((a, b) => Date.parse(a.placedAt) - Date.parse(b.placedAt)).slice(0, Limit);
}
