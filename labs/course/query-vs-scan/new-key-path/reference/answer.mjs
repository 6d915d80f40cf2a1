import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, QueryCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/**
 * @param {string} warehouseId
 * @param {string} day such as "2027-03-31"
 * @returns {Promise<object[]>} the orders, oldest first
 */
export async function ordersOfDay(warehouseId, day) {
  const input = {
    TableName: "Orders",
    IndexName: "byWarehouse",
    KeyConditionExpression: "warehouseId = :w AND begins_with(placedAt, :day)",
    ExpressionAttributeValues: { ":w": warehouseId, ":day": day },
  };
  const orders = [];
  /** @type {Record<string, unknown> | undefined} */
  let startKey;
  do {
    const page = await db.send(
      new QueryCommand({ ...input, ExclusiveStartKey: startKey }),
    );
    orders.push(...(page.Items ?? []));
    startKey = page.LastEvaluatedKey;
  } while (startKey);
  return orders;
}
