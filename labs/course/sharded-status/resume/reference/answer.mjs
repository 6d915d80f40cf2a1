import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, QueryCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

export const KEYS = Array.from(
  { length: 12 },
  (_, shard) => `PENDING#${shard}`,
);

// A cursor holds a start key for each shard.
/** @typedef {Record<string, Record<string, any>>} Cursor */

/**
 * @param {number} limit
 * @param {Cursor} [cursor] missing for the first page
 * @returns {Promise<{ orders: object[], cursor?: Cursor }>}
 */
export async function pendingPage(limit, cursor = {}) {
  const shards = await Promise.all(
    KEYS.map((key) =>
      db.send(
        new QueryCommand({
          TableName: "Orders",
          IndexName: "byStatus",
          KeyConditionExpression: "statusKey = :key",
          ExpressionAttributeValues: { ":key": key },
          ExclusiveStartKey: cursor[key],
          Limit: limit,
        }),
      ),
    ),
  );
  // The sort is stable, so orders that tie keep their shard's own order.
  const read = shards
    .flatMap((shard) => shard.Items ?? [])
    .sort((a, b) => a.placedAt.localeCompare(b.placedAt));
  const orders = read.slice(0, limit);
  const next = { ...cursor };
  for (const { statusKey, placedAt, orderId } of orders) {
    next[statusKey] = { statusKey, placedAt, orderId };
  }
  const more = read.length > limit || shards.some((s) => s.LastEvaluatedKey);
  return { orders, cursor: more ? next : undefined };
}
