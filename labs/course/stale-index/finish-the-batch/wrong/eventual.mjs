import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { BatchGetCommand, DynamoDBDocumentClient } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * @param {string[]} ids
 * @returns {Promise<object[]>} the orders that exist
 */
export async function getOrders(ids) {
  const Keys = ids.map((orderId) => ({ orderId }));
  /** @type {Record<string, any>} */
  let wanted = { Orders: { Keys } };
  const orders = [];
  for (let tries = 0; wanted.Orders; tries++) {
    if (tries > 0) await sleep(Math.min(25 * 2 ** tries, 5000));
    const reply = await db.send(new BatchGetCommand({ RequestItems: wanted }));
    orders.push(...(reply.Responses?.Orders ?? []));
    wanted = reply.UnprocessedKeys ?? {};
  }
  return orders;
}
