import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  GetCommand,
  PutCommand,
  QueryCommand,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/** @param {Record<string, any>} order */
export async function save(order) {
  // TODO: Choose new keys in table.json, and store them here. Then change
  // newest and find to use them.
  await db.send(new PutCommand({ TableName: "Orders", Item: order }));
}

/** @param {string} customerId */
export async function newest(customerId) {
  const { Items } = await db.send(new QueryCommand({
    TableName: "Orders",
    IndexName: "byDate",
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
  const Key = { customerId, orderId };
  return (await db.send(new GetCommand({ TableName: "Orders", Key }))).Item;
}
