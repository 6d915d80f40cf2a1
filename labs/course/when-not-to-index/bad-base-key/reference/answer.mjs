import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  GetCommand,
  PutCommand,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/** @param {Record<string, any>} order */
export async function save(order) {
  await db.send(new PutCommand({ TableName: "Orders", Item: order }));
}

/** @param {string} orderId */
export async function load(orderId) {
  const { Item } = await db.send(new GetCommand({
    TableName: "Orders",
    Key: { orderId },
    ConsistentRead: true,
  }));
  return Item;
}
