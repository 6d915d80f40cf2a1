import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, QueryCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

const SHARDS = 12;

/** @param {number} shard */
export async function readShard(shard) {
  const input = {
    TableName: "Orders",
    IndexName: "byStatus",
    KeyConditionExpression: "statusKey = :key",
    ExpressionAttributeValues: { ":key": `PENDING#${shard}` },
  };
  const orders = [];
  /** @type {Record<string, any> | undefined} */
  let start;
  do {
    const page = await db.send(
      new QueryCommand({ ...input, ExclusiveStartKey: start }),
    );
    orders.push(...(page.Items ?? []));
    start = page.LastEvaluatedKey;
  } while (start);
  return orders;
}

/** @returns {Promise<object[]>} every PENDING order, oldest first */
export async function allPending() {
  const orders = [];
  // TODO: read several shards at a time.
  for (let shard = 0; shard < SHARDS; shard++) {
    orders.push(...(await readShard(shard)));
  }
  return orders.sort((a, b) => a.placedAt.localeCompare(b.placedAt));
}
