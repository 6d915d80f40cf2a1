import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  PutCommand,
  QueryCommand,
  UpdateCommand,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/** @typedef {{ orderId: string, warehouseId: string, placedAt: string }} Ref */

/** @param {Ref & { status: string }} order */
export async function saveOrder(order) {
  const listed = order.status === "PAID" ? { packAt: order.warehouseId } : {};
  await db.send(
    new PutCommand({ TableName: "Orders", Item: { ...order, ...listed } }),
  );
}

/**
 * @param {Ref} order
 * @param {string} status
 */
export async function setStatus({ orderId, warehouseId }, status) {
  const paid = status === "PAID";
  await db.send(
    new UpdateCommand({
      TableName: "Orders",
      Key: { orderId },
      UpdateExpression: paid
        ? "SET #status = :s, packAt = :w"
        : "SET #status = :s REMOVE packAt",
      ExpressionAttributeNames: { "#status": "status" },
      ExpressionAttributeValues: {
        ":s": status,
        ...(paid && { ":w": warehouseId }),
      },
    }),
  );
}

/**
 * @param {string} warehouseId
 * @returns {Promise<object[]>} its PAID orders, oldest first
 */
export async function toPack(warehouseId) {
  const input = {
    TableName: "Orders",
    IndexName: "toPack",
    KeyConditionExpression: "packAt = :w",
    ExpressionAttributeValues: { ":w": warehouseId },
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
