import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, QueryCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/**
 * @param {number} limit
 * @returns {Promise<object[]>} oldest first
 */
export async function oldestPending(limit) {
  const orders = [];
  for (let shard = 1; shard <= 12; shard++) {
    const page = await db.send(
      new QueryCommand({
        TableName: "Orders",
        IndexName: "byStatus",
        KeyConditionExpression: "statusKey = :key",
        ExpressionAttributeValues: { ":key": `PENDING#${shard}` },
        Limit: limit,
      }),
    );
    orders.push(...(page.Items ?? []));
  }
  orders.sort((a, b) => a.placedAt.localeCompare(b.placedAt));
  return orders.slice(0, limit);
}
