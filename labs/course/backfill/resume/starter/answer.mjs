import { setTimeout as sleep } from "node:timers/promises";
import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  ScanCommand,
  UpdateCommand,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/** @param {Record<string, any>} order */
export async function giveKey({ orderId, warehouseId, status }) {
  try {
    await db.send(new UpdateCommand({
      TableName: "Orders",
      Key: { orderId },
      UpdateExpression: "SET queueKey = :key",
      ConditionExpression:
        "attribute_exists(orderId) AND attribute_not_exists(queueKey)",
      ExpressionAttributeValues: { ":key": `${warehouseId}#${status}` },
    }));
  } catch (/** @type {any} */ error) {
    if (error.name !== "ConditionalCheckFailedException") throw error;
  }
}

/**
 * @param {number} segment
 * @param {number} total
 */
export async function backfill(segment, total) {
  // TODO: Start from this segment's checkpoint, and save it after each
  // page.
  /** @type {Record<string, any> | undefined} */
  let start;
  let done = false;
  while (!done) {
    const page = await db.send(new ScanCommand({
      TableName: "Orders",
      Segment: segment,
      TotalSegments: total,
      ExclusiveStartKey: start,
      Limit: 10,
    }));
    for (const order of page.Items ?? []) {
      await giveKey(order);
      // TODO: Pause for long enough to stay within 15 WCU a second.
      await sleep(0);
    }
    start = page.LastEvaluatedKey;
    done = !start;
  }
}
