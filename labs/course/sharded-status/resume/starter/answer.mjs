import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, QueryCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

const KEYS = Array.from({ length: 12 }, (_, shard) => `PENDING#${shard}`);

// A cursor holds a start key for each shard.
/** @typedef {Record<string, Record<string, any>>} Cursor */

/**
 * @param {number} limit
 * @param {Cursor} [cursor] missing for the first page
 * @returns {Promise<{ orders: object[], cursor?: Cursor }>}
 */
export async function pendingPage(limit, cursor = {}) {
  // TODO: move each shard's position only past the orders that you
  // return.
  const next = { ...cursor };
  const shards = await Promise.all(
    KEYS.map(async (key) => {
      const { Items = [], LastEvaluatedKey } = await db.send(
        new QueryCommand({
          TableName: "Orders",
          IndexName: "byStatus",
          KeyConditionExpression: "statusKey = :key",
          ExpressionAttributeValues: { ":key": key },
          ExclusiveStartKey: cursor[key],
          Limit: limit,
        }),
      );
      if (LastEvaluatedKey) next[key] = LastEvaluatedKey;
      return { Items, more: Boolean(LastEvaluatedKey) };
    }),
  );
  const read = shards
    .flatMap((shard) => shard.Items)
    .sort((a, b) => a.placedAt.localeCompare(b.placedAt));
  const orders = read.slice(0, limit);
  const more = shards.some((shard) => shard.more);
  return { orders, cursor: more ? next : undefined };
}
