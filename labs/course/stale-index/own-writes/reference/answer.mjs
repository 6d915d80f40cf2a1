import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  GetCommand,
  QueryCommand,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/**
 * @param {string} customerId
 * @param {string[]} justChanged ids of orders placed, changed or deleted
 * @returns {Promise<Record<string, any>[]>} the customer's orders, newest first
 */
export async function myOrders(customerId, justChanged) {
  const input = {
    TableName: "Orders",
    IndexName: "byCustomer",
    KeyConditionExpression: "customerId = :c",
    ExpressionAttributeValues: { ":c": customerId },
  };
  const orders = new Map();
  /** @type {Record<string, any> | undefined} */
  let start;
  do {
    const page = await db.send(
      new QueryCommand({ ...input, ExclusiveStartKey: start }),
    );
    for (const order of page.Items ?? []) orders.set(order.orderId, order);
    start = page.LastEvaluatedKey;
  } while (start);
  // The index may be stale for these, so take them from the table.
  for (const orderId of justChanged) {
    const { Item } = await db.send(
      new GetCommand({
        TableName: "Orders",
        Key: { orderId },
        ConsistentRead: true,
      }),
    );
    if (Item) orders.set(orderId, Item);
    else orders.delete(orderId);
  }
  return [...orders.values()].sort((a, b) =>
    b.placedAt.localeCompare(a.placedAt),
  );
}
