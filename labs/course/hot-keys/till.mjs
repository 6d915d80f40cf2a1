// The shop's tills and dashboards. They do not retry, so that each call is one request.
import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({ maxAttempts: 1 }));

/** @typedef {{ sku: string, soldAt: string }} Sale */

/** @param {object} sale */
export function recordSale(sale) {
  return db.put({ TableName: "Sales", Item: sale });
}

/** @param {string} saleId */
export function cancelSale(saleId) {
  return db.delete({ TableName: "Sales", Key: { saleId } });
}

/** @param {Sale} sale */
export function byProduct(sale) {
  return recordSale({ ...sale, productKey: sale.sku });
}

/** @param {Sale} sale */
export function byMinute(sale) {
  const minute = sale.soldAt.slice(0, 16);
  return recordSale({ ...sale, productKey: `${sale.sku}#${minute}` });
}

/** @param {string} sku */
export async function countSales(sku) {
  const { Count } = await db.query({
    TableName: "Sales",
    IndexName: "byProduct",
    KeyConditionExpression: "productKey = :sku",
    ExpressionAttributeValues: { ":sku": sku },
    Select: "COUNT",
  });
  return Count;
}

/** @param {string} sku */
export async function readTotal(sku) {
  const { Item } = await db.get({ TableName: "Totals", Key: { sku } });
  return Item?.units ?? 0;
}
