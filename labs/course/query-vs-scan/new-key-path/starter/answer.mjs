import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, ScanCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/**
 * @param {string} warehouseId
 * @param {string} day such as "2027-03-31"
 * @returns {Promise<object[]>} the orders, oldest first
 */
export async function ordersOfDay(warehouseId, day) {
  // TODO: a Scan reads everything. Use QueryCommand and your index.
  const input = {
    TableName: "Orders",
    FilterExpression: "warehouseId = :w AND begins_with(placedAt, :day)",
    ExpressionAttributeValues: { ":w": warehouseId, ":day": day },
  };
  const orders = [];
  /** @type {Record<string, unknown> | undefined} */
  let startKey;
  do {
    const page = await db.send(
      new ScanCommand({ ...input, ExclusiveStartKey: startKey }),
    );
    orders.push(...(page.Items ?? []));
    startKey = page.LastEvaluatedKey;
  } while (startKey);
  return orders.sort((a, b) => a.placedAt.localeCompare(b.placedAt));
}
