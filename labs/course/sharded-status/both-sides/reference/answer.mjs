import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  PutCommand,
  QueryCommand,
  UpdateCommand,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

// PENDING takes 6,000 WCU a second, entering and leaving, at 700 a shard.
const SHARDS = 9;

/** @param {string} status */
const anyShard = (status) => `${status}#${Math.floor(Math.random() * SHARDS)}`;

/** @param {{ orderId: string, status: string, placedAt: string }} order */
export async function saveOrder(order, statusKey = anyShard(order.status)) {
  await db.send(
    new PutCommand({ TableName: "Orders", Item: { ...order, statusKey } }),
  );
}

/** @param {string} orderId */
export async function markPaid(orderId, statusKey = anyShard("PAID")) {
  await db.send(
    new UpdateCommand({
      TableName: "Orders",
      Key: { orderId },
      UpdateExpression: "SET #status = :status, statusKey = :key",
      ExpressionAttributeNames: { "#status": "status" },
      ExpressionAttributeValues: { ":status": "PAID", ":key": statusKey },
    }),
  );
}

/**
 * @param {string} status
 * @param {number} limit
 * @returns {Promise<object[]>} oldest first
 */
export async function oldest(status, limit, shards = SHARDS) {
  const pages = await Promise.all(
    Array.from({ length: shards }, (_, shard) =>
      db.send(
        new QueryCommand({
          TableName: "Orders",
          IndexName: "byStatus",
          KeyConditionExpression: "statusKey = :key",
          ExpressionAttributeValues: { ":key": `${status}#${shard}` },
          Limit: limit,
        }),
      ),
    ),
  );
  return pages
    .flatMap((page) => page.Items ?? [])
    .sort((a, b) => a.placedAt.localeCompare(b.placedAt))
    .slice(0, limit);
}
