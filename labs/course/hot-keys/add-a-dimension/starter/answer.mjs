import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  PutCommand,
  QueryCommand,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/** @param {{ sku: string, warehouseId: string, soldAt: string }} sale */
export async function recordSale(sale) {
  // TODO: Split this key by a value that latestAt knows, and use it there
  // too.
  const productKey = sale.sku;
  await db.send(
    new PutCommand({ TableName: "Sales", Item: { ...sale, productKey } }),
  );
}

/**
 * @param {string} sku
 * @param {string} warehouseId
 * @param {number} limit
 */
export async function latestAt(sku, warehouseId, limit) {
  const { Items } = await db.send(new QueryCommand({
    TableName: "Sales",
    IndexName: "byProduct",
    KeyConditionExpression: "productKey = :key",
    FilterExpression: "warehouseId = :warehouse",
    ExpressionAttributeValues: { ":key": sku, ":warehouse": warehouseId },
    ScanIndexForward: false,
    Limit: limit,
  }));
  return Items;
}
