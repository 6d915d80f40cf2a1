import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  BatchGetCommand,
  DynamoDBDocumentClient,
  QueryCommand,
} from "@aws-sdk/lib-dynamodb";

export const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/** @param {string} customerId */
export async function ordersOf(customerId) {
  const keys = await newestFirst(customerId);
  const found = await fetchAll(keys);
  return keys.flatMap(({ orderId }) => found.get(orderId) ?? []);
}

/** @param {Record<string, string>[]} keys */
export async function fetchAll(keys) {
  const wanted = [...keys];
  const found = new Map();
  let delay = 100;
  while (wanted.length > 0) {
    const Keys = wanted.splice(0, 100);
    const reply = await db.send(
      new BatchGetCommand({ RequestItems: { Orders: { Keys } } }),
    );
    for (const item of reply.Responses?.Orders ?? []) {
      found.set(item.orderId, item);
    }
    const unserved = reply.UnprocessedKeys?.Orders?.Keys ?? [];
    if (unserved.length > 0) {
      wanted.push(...unserved);
      await new Promise((resolve) => setTimeout(resolve, delay));
      delay = Math.min(2 * delay, 5000);
    }
  }
  return found;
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
