import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  UpdateCommand,
  paginateScan,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/** @param {Record<string, any>} order */
async function giveKey({ orderId, warehouseId, status }) {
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
    // The order is gone, or a live writer has given it a newer key.
    if (error.name !== "ConditionalCheckFailedException") throw error;
  }
}

/**
 * @param {number} segment
 * @param {number} total
 */
export async function backfill(segment, total) {
  const share = { Segment: segment, TotalSegments: total };
  const input = { TableName: "Orders", Limit: 10, ...share };
  for await (const page of paginateScan({ client: db }, input)) {
    for (const order of page.Items ?? []) {
      if (!order.queueKey) await giveKey(order);
    }
  }
}
