// The shop's checkout. It does not retry, so that each order is one request.
import { setTimeout as sleep } from "node:timers/promises";
import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({ maxAttempts: 1 }));

/** @param {{ status: string }} order */
export function saveOrder(order) {
  return db.put({
    TableName: "Orders",
    Item: { ...order, statusKey: order.status },
  });
}

/**
 * @param {{ status: string }} order
 * @param {number} shard
 */
export function saveInShard(order, shard) {
  return db.put({
    TableName: "Orders",
    Item: { ...order, statusKey: `${order.status}#${shard}` },
  });
}

/** @param {string} orderId */
export function wrapAsGift(orderId) {
  return db.update({
    TableName: "Orders",
    Key: { orderId },
    UpdateExpression: "SET giftWrap = :yes, updatedAt = :now",
    ExpressionAttributeValues: { ":yes": true, ":now": "2027-04-15T09:30:00.000Z" },
  });
}

/** @param {string[]} orderIds */
export async function archive(orderIds) {
  for (const orderId of orderIds) {
    await db.delete({ TableName: "Orders", Key: { orderId } });
    // Long orders that share a shard would be throttled without a pause.
    await sleep(500);
  }
}
