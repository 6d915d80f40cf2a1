import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, paginateQuery } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/**
 * @typedef {{status?: string, warehouseId?: string, minTotal?: number}} Filters
 */

/**
 * @param {string} customerId
 * @param {Filters} filters
 */
export async function myOrders(customerId, filters) {
  const input = {
    TableName: "Orders",
    KeyConditionExpression: "customerId = :c",
    ExpressionAttributeValues: { ":c": customerId },
  };
  const orders = [];
  for await (const page of paginateQuery({ client: db }, input)) {
    orders.push(...(page.Items ?? []));
  }
  return orders.filter((order) => passes(order, filters));
}

/**
 * @param {Record<string, any>} order
 * @param {Filters} filters
 */
export function passes(order, { status, warehouseId, minTotal = 0 }) {
  if (status && order.status !== status) return false;
  if (warehouseId && order.warehouseId !== warehouseId) return false;
  return order.total >= minTotal;
}
