// The shop's own services, before and after they learn of queueKey.
import { setTimeout as sleep } from "node:timers/promises";
import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({ maxAttempts: 1 }));

/** @typedef {{ orderId: string, warehouseId: string, status: string }} Order */

/** @param {Order} order */
export function oldSave(order) {
  const Item = { ...order, statusKey: order.status };
  return db.put({ TableName: "Orders", Item });
}

/** @param {Order} order */
export function save(order) {
  const keyed = { ...order, queueKey: `${order.warehouseId}#${order.status}` };
  return oldSave(keyed);
}

/**
 * A few of these fill a page.
 * @param {Order} order
 */
export function saveBulky(order) {
  const bulky = { ...order, note: "x".repeat(300_000) };
  return save(bulky);
}

/**
 * @param {Order} order
 * @param {Record<string, string>} fields
 */
async function change({ orderId }, fields) {
  const names = Object.keys(fields);
  await db.update({
    TableName: "Orders",
    Key: { orderId },
    UpdateExpression: `SET ${names.map((n) => `#${n} = :${n}`).join(", ")}`,
    ExpressionAttributeNames: Object.fromEntries(names.map((n) => [`#${n}`, n])),
    ExpressionAttributeValues: Object.fromEntries(names.map((n) => [`:${n}`, fields[n]])),
  });
}

/**
 * @param {Order} order
 * @param {string} status
 */
export function oldSetStatus(order, status) {
  return change(order, { status, statusKey: status });
}

/**
 * @param {Order} order
 * @param {string} status
 */
export function setStatus(order, status) {
  const queueKey = `${order.warehouseId}#${status}`;
  return change(order, { status, statusKey: status, queueKey });
}

/**
 * Changes an order and leaves its status as it is.
 * @param {Order} order
 */
export async function addNote({ orderId, warehouseId, status }) {
  await db.update({
    TableName: "Orders",
    Key: { orderId },
    UpdateExpression: "SET queueKey = if_not_exists(queueKey, :key), updatedAt = :now ADD notes :one, version :one",
    ExpressionAttributeValues: { ":key": `${warehouseId}#${status}`, ":now": new Date().toISOString(), ":one": 1 },
  });
}

/** @param {Order} order */
export async function erase({ orderId }) {
  await db.delete({ TableName: "Orders", Key: { orderId } });
}

/** @param {string} index */
export async function setFlag(index, afterMillis = 0) {
  await sleep(afterMillis);
  await db.put({ TableName: "Control", Item: { id: "queue-reads", index } });
}

/**
 * @param {string} index
 * @param {string} attribute
 * @param {string} value
 */
export function read(index, attribute, value) {
  return db.query({
    TableName: "Orders",
    IndexName: index,
    KeyConditionExpression: "#key = :value",
    ExpressionAttributeNames: { "#key": attribute },
    ExpressionAttributeValues: { ":value": value },
  });
}
