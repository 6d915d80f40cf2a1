import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  PutCommand,
  QueryCommand,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));
const TableName = "Shop";

/** @param {{orderId: string, lines: Record<string, unknown>[]}} order */
export async function saveOrder({ lines, ...order }) {
  const { orderId } = order;
  const pk = `ORDER#${orderId}`;
  const Item = { pk, sk: "ORDER", ...order };
  await db.send(new PutCommand({ TableName, Item }));
  for (const { sku, quantity } of lines) {
    const link = { pk, sk: `PRODUCT#${sku}`, orderId, sku, quantity };
    await db.send(new PutCommand({ TableName, Item: link }));
  }
}

/** @param {string} orderId */
export async function linesOf(orderId) {
  return queryAll({
    TableName,
    KeyConditionExpression: "pk = :order AND begins_with(sk, :type)",
    ExpressionAttributeValues: {
      ":order": `ORDER#${orderId}`,
      ":type": "PRODUCT#",
    },
  });
}

/** @param {string} sku */
export async function ordersWith(sku) {
  return queryAll({
    TableName,
    IndexName: "inverted",
    KeyConditionExpression: "sk = :product",
    ExpressionAttributeValues: { ":product": `PRODUCT#${sku}` },
  });
}

/** @param {import("@aws-sdk/lib-dynamodb").QueryCommandInput} input */
async function queryAll(input) {
  const items = [];
  /** @type {Record<string, unknown> | undefined} */
  let startKey;
  do {
    const page = await db.send(
      new QueryCommand({ ...input, ExclusiveStartKey: startKey }),
    );
    items.push(...(page.Items ?? []));
    startKey = page.LastEvaluatedKey;
  } while (startKey);
  return items;
}
