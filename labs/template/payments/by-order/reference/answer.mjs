import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, QueryCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/** @param {string} orderId */
export async function paymentsOf(orderId) {
  const payments = [];
  /** @type {Record<string, any> | undefined} */
  let start;
  do {
    const page = await db.send(new QueryCommand({
      TableName: "Payments",
      IndexName: "byOrder",
      KeyConditionExpression: "orderId = :o",
      ExpressionAttributeValues: { ":o": orderId },
      ExclusiveStartKey: start,
    }));
    payments.push(...(page.Items ?? []));
    start = page.LastEvaluatedKey;
  } while (start);
  return payments;
}
