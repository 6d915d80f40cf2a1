import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument, paginateQuery } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));
const TableName = "Shop";

/** @param {{orderId: string, lines: Record<string, unknown>[]}} order */
export async function saveOrder({ lines, ...order }) {
  const { orderId } = order;
  const pk = `ORDER#${orderId}`;
  await db.put({ TableName, Item: { pk, sk: "ORDER", ...order } });
  for (const { sku, quantity } of lines) {
    const link = { pk, sk: `PRODUCT#${sku}`, orderId, sku, quantity };
    await db.put({ TableName, Item: link });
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
  for await (const page of paginateQuery({ client: db }, input)) {
    items.push(...(page.Items ?? []));
  }
  return items;
}
