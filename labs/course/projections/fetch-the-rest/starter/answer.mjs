import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  BatchGetCommand,
  DynamoDBDocumentClient,
  QueryCommand,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/** @param {string} customerId */
export async function ordersOf(customerId) {
  const keys = await newestFirst(customerId);
  const wanted = [...keys];
  const orders = [];
  while (wanted.length > 0) {
    // TODO: keep to the batch size, send the rest again, and keep the
    // order.
    const Keys = wanted.splice(0, 1000);
    const reply = await db.send(
      new BatchGetCommand({ RequestItems: { Orders: { Keys } } }),
    );
    orders.push(...(reply.Responses?.Orders ?? []));
  }
  return orders;
}

/** @param {string} customerId */
export async function newestFirst(customerId) {
  const input = {
    TableName: "Orders",
    IndexName: "byCustomer",
    KeyConditionExpression: "customerId = :c",
    ExpressionAttributeValues: { ":c": customerId },
    ScanIndexForward: false,
  };
  const keys = [];
  /** @type {Record<string, any> | undefined} */
  let start;
  do {
    const page = await db.send(
      new QueryCommand({ ...input, ExclusiveStartKey: start }),
    );
    for (const { orderId } of page.Items ?? []) keys.push({ orderId });
    start = page.LastEvaluatedKey;
  } while (start);
  return keys;
}
