// The shop's checkout. It does not retry, so that each order is one request.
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
    UpdateExpression: "SET giftWrap = :yes",
    ExpressionAttributeValues: { ":yes": true },
  });
}
