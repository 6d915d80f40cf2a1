import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  UpdateCommand,
  paginateScan,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/**
 * @param {Record<string, any>} order as it was read
 * @param {string} queueKey
 * @param {string} placedAt
 */
export async function repair(order, queueKey, placedAt) {
  try {
    await db.send(new UpdateCommand({
      TableName: "Orders",
      Key: { orderId: order.orderId },
      UpdateExpression: "SET queueKey = :key, placedAt = :at",
      ConditionExpression: "#status = :read",
      ExpressionAttributeNames: { "#status": "status" },
      ExpressionAttributeValues: {
        ":key": queueKey,
        ":at": placedAt,
        ":read": order.status,
      },
    }));
    return true;
  } catch (/** @type {any} */ error) {
    if (error.name !== "ConditionalCheckFailedException") throw error;
    return false;
  }
}

/** @returns {Promise<string[]>} the ids of the orders repaired */
export async function reconcile() {
  const repaired = [];
  const input = { TableName: "Orders", ConsistentRead: true };
  for await (const page of paginateScan({ client: db }, input)) {
    for (const order of page.Items ?? []) {
      const queueKey = `${order.warehouseId}#${order.status}`;
      // TODO: Also repair a wrong queueKey, and a placedAt that is a
      // number.
      const placedAt = order.placedAt;
      if (order.queueKey) continue;
      if (await repair(order, queueKey, placedAt)) repaired.push(order.orderId);
    }
  }
  return repaired;
}
