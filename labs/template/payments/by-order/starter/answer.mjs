import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, ScanCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/** @param {string} orderId */
export async function paymentsOf(orderId) {
  const payments = [];
  /** @type {Record<string, any> | undefined} */
  let start;
  do {
    // TODO: Add an index in table.json, and query it here.
    const page = await db.send(new ScanCommand({
      TableName: "Payments",
      FilterExpression: "orderId = :o",
      ExpressionAttributeValues: { ":o": orderId },
      ExclusiveStartKey: start,
    }));
    payments.push(...(page.Items ?? []));
    start = page.LastEvaluatedKey;
  } while (start);
  return payments;
}
