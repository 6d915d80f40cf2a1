import { randomUUID } from "node:crypto";
import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  PutCommand,
  QueryCommand,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/** @param {Record<string, any>} order */
export async function save(order) {
  await db.send(
    // TODO: Choose a better key in table.json. Use it here and in load.
    new PutCommand({
      TableName: "Orders",
      Item: { ...order, id: randomUUID() },
    }),
  );
}

/** @param {string} orderId */
export async function load(orderId) {
  const { Items = [] } = await db.send(new QueryCommand({
    TableName: "Orders",
    IndexName: "byOrder",
    KeyConditionExpression: "orderId = :o",
    ExpressionAttributeValues: { ":o": orderId },
  }));
  return Items[0];
}
