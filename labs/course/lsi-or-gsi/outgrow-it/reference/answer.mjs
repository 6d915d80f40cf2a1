import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  PutCommand,
  QueryCommand,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/** @param {Record<string, any>} order */
export async function save(order) {
  const sk = `${order.placedAt}#${order.orderId}`;
  await db.send(
    new PutCommand({ TableName: "Orders", Item: { ...order, sk } }),
  );
}

/** @param {string} customerId */
export async function newest(customerId) {
  const { Items } = await db.send(new QueryCommand({
    TableName: "Orders",
    KeyConditionExpression: "customerId = :c",
    ExpressionAttributeValues: { ":c": customerId },
    ConsistentRead: true,
    ScanIndexForward: false,
    Limit: 5,
  }));
  return Items;
}

/**
 * @param {string} customerId
 * @param {string} orderId
 */
export async function find(customerId, orderId) {
  const { Items = [] } = await db.send(new QueryCommand({
    TableName: "Orders",
    IndexName: "byOrder",
    KeyConditionExpression: "orderId = :o",
    ExpressionAttributeValues: { ":o": orderId },
  }));
  return Items.find((order) => order.customerId === customerId);
}
