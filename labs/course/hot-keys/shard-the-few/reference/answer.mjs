import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  PutCommand,
  QueryCommand,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

export const HOT = (process.env.HOT_SKUS ?? "").split(",");

/** @param {string} sku */
function keysOf(sku) {
  if (!HOT.includes(sku)) return [sku];
  return [0, 1, 2].map((shard) => `${sku}#${shard}`);
}

/** @param {{ sku: string, soldAt: string }} sale */
export async function recordSale(sale, keys = keysOf(sale.sku)) {
  const productKey = keys[Math.floor(Math.random() * keys.length)];
  await db.send(
    new PutCommand({ TableName: "Sales", Item: { ...sale, productKey } }),
  );
}

/**
 * @param {string} sku
 * @param {number} limit
 */
export async function latest(sku, limit, keys = keysOf(sku)) {
  const pages = await Promise.all(
    keys.map((key) =>
      db.send(new QueryCommand({
        TableName: "Sales",
        IndexName: "byProduct",
        KeyConditionExpression: "productKey = :key",
        ExpressionAttributeValues: { ":key": key },
        ScanIndexForward: false,
        Limit: limit,
      })),
    ),
  );
  return pages
    .flatMap((page) => page.Items ?? [])
    .sort((a, b) => b.soldAt.localeCompare(a.soldAt))
    .slice(0, limit);
}
