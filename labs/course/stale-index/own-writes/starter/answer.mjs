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
 * @returns {Promise<object[]>} the customer's orders, newest first
 */
export async function myOrders(customerId, justChanged) {
  console.log("just changed:", justChanged);
  const input = {
    TableName: "Orders",
    IndexName: "byCustomer",
    KeyConditionExpression: "customerId = :c",
    ExpressionAttributeValues: { ":c": customerId },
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
  // TODO: take the orders in justChanged from the table.
  return orders.sort((a, b) => b.placedAt.localeCompare(a.placedAt));
}
