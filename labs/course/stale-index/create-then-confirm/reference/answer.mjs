import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  GetCommand,
  PutCommand,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/** @typedef {{ orderId: string }} Receipt */

/**
 * @param {{ orderId: string }} order
 * @returns {Promise<Receipt>}
 */
export async function placeOrder(order) {
  await db.send(new PutCommand({ TableName: "Orders", Item: order }));
  return { orderId: order.orderId };
}

/**
 * @param {Receipt} receipt
 * @returns {Promise<object | null>} the order as it is now
 */
export async function confirm(receipt) {
  const { Item } = await db.send(
    new GetCommand({
      TableName: "Orders",
      Key: { orderId: receipt.orderId },
      ConsistentRead: true,
    }),
  );
  return Item ?? null;
}
