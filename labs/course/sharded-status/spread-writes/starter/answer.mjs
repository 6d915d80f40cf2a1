import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, PutCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/** @param {{ orderId: string, status: string, placedAt: string }} order */
export async function saveOrder(order) {
  // TODO: choose a shard for each order, instead of always 0.
  const statusKey = `${order.status}#0`;
  await db.send(
    new PutCommand({ TableName: "Orders", Item: { ...order, statusKey } }),
  );
}
