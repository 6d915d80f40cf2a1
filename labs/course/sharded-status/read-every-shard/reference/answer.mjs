import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, QueryCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

const SHARDS = 12;
const AT_ONCE = 4;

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
  for (let first = 0; first < SHARDS; first += AT_ONCE) {
    const reads = [];
    for (let shard = first; shard < first + AT_ONCE; shard++) {
      reads.push(readShard(shard));
    }
    const lists = await Promise.all(reads);
    orders.push(...lists.flat());
  }
  return orders.sort((a, b) => a.placedAt.localeCompare(b.placedAt));
}
