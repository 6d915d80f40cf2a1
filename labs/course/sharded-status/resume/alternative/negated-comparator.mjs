import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

export const KEYS = Array.from({ length: 12 }, (_, shard) => `PENDING#${shard}`);

export async function pendingPage(limit, cursor = {}) {
  const shards = await Promise.all(
    KEYS.map((key) =>
      db.query({
        TableName: "Orders",
        IndexName: "byStatus",
        KeyConditionExpression: "statusKey = :key",
        ExpressionAttributeValues: { ":key": key },
        ExclusiveStartKey: cursor[key],
        Limit: limit,
      }),
    ),
  );
  // Negating a tie gives -0, which is still a tie.
  const newestFirst = (a, b) => b.placedAt.localeCompare(a.placedAt);
  const read = shards
    .flatMap((shard) => shard.Items ?? [])
    .sort((a, b) => -newestFirst(a, b));
  const orders = read.slice(0, limit);
  const next = { ...cursor };
  for (const { statusKey, placedAt, orderId } of orders) {
    next[statusKey] = { statusKey, placedAt, orderId };
  }
  const more = read.length > limit || shards.some((s) => s.LastEvaluatedKey);
  return { orders, cursor: more ? next : undefined };
}
