import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, PutCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/**
 * @typedef {object} Order
 * @property {string} orderId
 * @property {string} customerId
 * @property {string} warehouseId
 * @property {string} paymentRef
 * @property {string} placedAt an ISO time in UTC
 * @property {string} status
 *   PENDING, PAID, PACKED, SHIPPED, DELIVERED or CANCELLED
 * @property {number} total
 * @property {object[]} lines
 * @property {string} address
 * @property {string} note
 * @property {string} paperwork about 3 KB
 */

/** @param {Order} order */
export async function createOrder(order) {
  await db.send(new PutCommand({
    TableName: "Shop",
    Item: { pk: `ORDER#${order.orderId}`, sk: "ORDER", ...order },
  }));
  return "created";
}

// TODO: Finish createOrder. Then write these with `export async function`:
//   getOrder(orderId)
//   orderByPayment(paymentRef)
//   setStatus(orderId, from, to)
//   setLocation(orderId, location)
//   customerOrders(customerId, limit, cursor)
//   ordersBetween(customerId, firstDay, lastDay)
//   ordersByStatus(status, limit, cursor)
//   toShip(warehouseId, limit)
//   escalate(orderId, priority)
//   escalations(limit)
