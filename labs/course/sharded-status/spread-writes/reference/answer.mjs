import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, PutCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

// 8,000 WCU a second, at no more than 700 for each shard.
const SHARDS = 12;

/** @param {{ orderId: string, status: string, placedAt: string }} order */
export async function saveOrder(order) {
  const statusKey = `${order.status}#${Math.floor(Math.random() * SHARDS)}`;
  await db.send(
    new PutCommand({ TableName: "Orders", Item: { ...order, statusKey } }),
  );
}
