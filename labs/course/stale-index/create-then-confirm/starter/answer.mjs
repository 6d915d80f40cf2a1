import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  GetCommand,
  PutCommand,
  QueryCommand,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/** @typedef {Record<"orderId" | "customerId" | "placedAt", string>} Order */
/** @typedef {Record<string, string>} Receipt */

/**
 * @param {Order} order
 * @returns {Promise<Receipt>}
 */
export async function placeOrder(order) {
  await db.send(new PutCommand({ TableName: "Orders", Item: order }));
  // TODO: return what confirm needs to read the table.
  return { customerId: order.customerId, placedAt: order.placedAt };
}

/**
 * @param {Receipt} receipt
 * @returns {Promise<object | null>} the order as it is now
 */
export async function confirm(receipt) {
  // TODO: replace this Query with a strong read of the table.
  const { Items } = await db.send(
    new QueryCommand({
      TableName: "Orders",
      IndexName: "byCustomer",
      KeyConditionExpression: "customerId = :c AND placedAt = :t",
      ExpressionAttributeValues: {
        ":c": receipt.customerId,
        ":t": receipt.placedAt,
      },
    }),
  );
  return Items?.[0] ?? null;
}
