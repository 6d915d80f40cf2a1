import { setTimeout as sleep } from "node:timers/promises";
import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  GetCommand,
  PutCommand,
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
  const id = `queueKey#${segment}-of-${total}`;
  const saved = await db.send(
    new GetCommand({ TableName: "Control", Key: { id } }),
  );
  let { start, done } = saved.Item ?? {};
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
      await sleep(100);
    }
    start = page.LastEvaluatedKey;
    done = !start;
    await db.send(
      new PutCommand({ TableName: "Control", Item: { id, start, done } }),
    );
  }
}
