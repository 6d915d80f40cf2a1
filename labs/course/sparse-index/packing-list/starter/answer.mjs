import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  PutCommand,
  QueryCommand,
  ScanCommand,
  UpdateCommand,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/** @typedef {{ orderId: string, warehouseId: string, placedAt: string }} Ref */

/** @param {Ref & { status: string }} order */
export async function saveOrder(order) {
  // TODO: give a PAID order the keys of your index.
  await db.send(new PutCommand({ TableName: "Orders", Item: order }));
}

/**
 * @param {Ref} order
 * @param {string} status
 */
export async function setStatus(order, status) {
  // TODO: put the order in your index, or take it out.
  await db.send(
    new UpdateCommand({
      TableName: "Orders",
      Key: { orderId: order.orderId },
      UpdateExpression: "SET #status = :s",
      ExpressionAttributeNames: { "#status": "status" },
      ExpressionAttributeValues: { ":s": status },
    }),
  );
}

/**
 * @param {string} warehouseId
 * @returns {Promise<object[]>} its PAID orders, oldest first
 */
export async function toPack(warehouseId) {
  // TODO: query your index instead of scanning the table.
  const input = {
    TableName: "Orders",
    FilterExpression: "warehouseId = :w AND #status = :paid",
    ExpressionAttributeNames: { "#status": "status" },
    ExpressionAttributeValues: { ":w": warehouseId, ":paid": "PAID" },
  };
  const orders = [];
  /** @type {Record<string, any> | undefined} */
  let start;
  do {
    const page = await db.send(
      new ScanCommand({ ...input, ExclusiveStartKey: start }),
    );
    orders.push(...(page.Items ?? []));
    start = page.LastEvaluatedKey;
  } while (start);
  return orders.sort((a, b) => a.placedAt.localeCompare(b.placedAt));
}
