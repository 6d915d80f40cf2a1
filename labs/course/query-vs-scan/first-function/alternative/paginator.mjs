import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, paginateQuery } from "@aws-sdk/lib-dynamodb";

export async function latestOrder(customerId) {
  const client = DynamoDBDocumentClient.from(new DynamoDBClient({}));
  const input = {
    TableName: "Orders",
    KeyConditionExpression: "customerId = :c",
    ExpressionAttributeValues: { ":c": customerId },
    ScanIndexForward: false,
  };
  for await (const { Items } of paginateQuery({ client, pageSize: 1 }, input)) {
    if (Items.length > 0) return Items[0];
  }
  return null;
}
