import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  PutCommand,
  QueryCommand,
  UpdateCommand,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/** @param {{ orderId: string, status: string, placedAt: string }} order */
export async function saveOrder(order) {
  // TODO: choose a shard.
  const statusKey = order.status;
  await db.send(
    new PutCommand({ TableName: "Orders", Item: { ...order, statusKey } }),
  );
}

/** @param {string} orderId */
export async function markPaid(orderId) {
  // TODO: choose a shard here too.
  await db.send(
    new UpdateCommand({
      TableName: "Orders",
      Key: { orderId },
      UpdateExpression: "SET #status = :status, statusKey = :key",
      ExpressionAttributeNames: { "#status": "status" },
      ExpressionAttributeValues: { ":status": "PAID", ":key": "PAID" },
    }),
  );
}

/**
 * @param {string} status
 * @param {number} limit
 * @returns {Promise<object[]>} oldest first
 */
export async function oldest(status, limit) {
  // TODO: read every shard.
  const { Items = [] } = await db.send(
    new QueryCommand({
      TableName: "Orders",
      IndexName: "byStatus",
      KeyConditionExpression: "statusKey = :key",
      ExpressionAttributeValues: { ":key": status },
      Limit: limit,
    }),
  );
  return Items;
}
