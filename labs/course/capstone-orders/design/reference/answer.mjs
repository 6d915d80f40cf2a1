// One table, with four kinds of item:
//
//   pk           sk          gsi1            gsi2              gsi3
//   ORDER#id     HEAD        CUSTOMER#id     STATUS#s#shard    WAREHOUSE#id
//   ORDER#id     BODY
//   ORDER#id     ESCALATION  ESCALATED
//   PAYMENT#ref  CLAIM
//
// HEAD is small and changes often. BODY is large and never changes.
import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  DeleteCommand,
  GetCommand,
  PutCommand,
  QueryCommand,
  TransactWriteCommand,
  UpdateCommand,
} from "@aws-sdk/lib-dynamodb";

/** @typedef {Record<string, any>} Item */

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));
export const TableName = "Shop";

// A status takes 2,200 writes a second at the peak: 275 for each shard.
const SHARDS = 8;

/** @param {string} orderId */
export const shardOf = (orderId) =>
  [...orderId].reduce((sum, c) => (sum * 31 + c.charCodeAt(0)) % 9973, 0) %
  SHARDS;

/** @param {string} orderId */
export const headKey = (orderId) => ({ pk: `ORDER#${orderId}`, sk: "HEAD" });

/** @param {string} status */
export const waits = (status) => status === "PAID" || status === "PACKED";

/** @param {Item} item */
export const row = ({ orderId, placedAt, status, total }) =>
  ({ orderId, placedAt, status, total });

/**
 * @param {Item} order
 * @returns {Item[]} the head, the body and the claim
 */
export function itemsOf(order) {
  const { orderId, placedAt, status, total, ...body } = order;
  // The id breaks ties, so this names one place in any list.
  const place = `${placedAt}#${orderId}`;
  const head = {
    ...headKey(orderId), orderId, placedAt, status, total,
    gsi1pk: `CUSTOMER#${order.customerId}`, gsi1sk: place,
    gsi2pk: `STATUS#${status}#${shardOf(orderId)}`, gsi2sk: place,
    gsi3pk: `WAREHOUSE#${order.warehouseId}`,
    ...(waits(status) && { gsi3sk: place }),
  };
  return [
    head,
    { pk: head.pk, sk: "BODY", ...body },
    { pk: `PAYMENT#${order.paymentRef}`, sk: "CLAIM", orderId },
  ];
}

/** @param {Item[]} items */
export async function putNew(items) {
  const ConditionExpression = "attribute_not_exists(pk)";
  try {
    await db.send(new TransactWriteCommand({
      TransactItems: items.map((Item) => ({
        Put: { TableName, Item, ConditionExpression },
      })),
    }));
    return "created";
  } catch (/** @type {any} */ error) {
    const taken = (error.CancellationReasons ?? []).findIndex(
      (/** @type {Item} */ reason) => reason.Code === "ConditionalCheckFailed",
    );
    if (taken < 0) throw error;
    return taken === 0 ? "exists" : "duplicate-ref";
  }
}

/** @param {Item} order */
export const createOrder = (order) => putNew(itemsOf(order));

/** @param {string} orderId */
export async function getOrder(orderId) {
  const { Items = [] } = await db.send(new QueryCommand({
    TableName,
    KeyConditionExpression: "pk = :pk",
    ExpressionAttributeValues: { ":pk": `ORDER#${orderId}` },
    ConsistentRead: true,
  }));
  // A Query can see part of a transaction that is still being applied.
  const kinds = Items.map((item) => item.sk);
  if (!kinds.includes("HEAD") || !kinds.includes("BODY")) return null;
  const fields = Object.entries(Object.assign({}, ...Items));
  return Object.fromEntries(
    fields.filter(([name]) => !/^(gsi\d)?[ps]k$/.test(name)),
  );
}

/** @param {string} paymentRef */
export async function orderByPayment(paymentRef) {
  const { Item } = await db.send(new GetCommand({
    TableName,
    Key: { pk: `PAYMENT#${paymentRef}`, sk: "CLAIM" },
    ConsistentRead: true,
  }));
  return Item?.orderId ?? null;
}

/**
 * @param {string} orderId
 * @param {string} from
 * @param {string} to
 */
export async function setStatus(orderId, from, to) {
  const shipping = waits(to) ? ", gsi3sk = gsi1sk" : " REMOVE gsi3sk";
  try {
    await db.send(new UpdateCommand({
      TableName,
      Key: headKey(orderId),
      UpdateExpression: `SET #status = :to, gsi2pk = :list${shipping}`,
      ConditionExpression: "#status = :from",
      ExpressionAttributeNames: { "#status": "status" },
      ExpressionAttributeValues: {
        ":from": from,
        ":to": to,
        ":list": `STATUS#${to}#${shardOf(orderId)}`,
      },
    }));
    return true;
  } catch (/** @type {any} */ error) {
    if (error.name === "ConditionalCheckFailedException") return false;
    throw error;
  }
}

/**
 * @param {string} orderId
 * @param {string} location
 */
export async function setLocation(orderId, location) {
  await db.send(new UpdateCommand({
    TableName,
    Key: headKey(orderId),
    UpdateExpression: "SET #location = :location",
    ConditionExpression: "attribute_exists(pk)",
    ExpressionAttributeNames: { "#location": "location" },
    ExpressionAttributeValues: { ":location": location },
  }));
}

/**
 * The highest entries of one partition that sort below `before`.
 * @param {string} index
 * @param {string} key
 * @param {number} Limit
 * @param {string} [before]
 */
export async function highest(index, key, Limit, before = "~") {
  const { Items = [] } = await db.send(new QueryCommand({
    TableName,
    IndexName: index,
    KeyConditionExpression: `${index}pk = :key AND ${index}sk < :before`,
    ExpressionAttributeValues: { ":key": key, ":before": before },
    ScanIndexForward: false,
    Limit,
  }));
  return Items;
}

/**
 * @param {Item[]} entries
 * @param {number} limit
 */
export function pageOf(entries, limit) {
  const place = (/** @type {Item} */ e) => `${e.placedAt}#${e.orderId}`;
  const page = entries
    .sort((a, b) => (place(a) < place(b) ? 1 : -1))
    .slice(0, limit);
  const cursor = page.length === limit ? place(page[limit - 1]) : undefined;
  return { orders: page.map(row), cursor };
}

/**
 * @param {string} customerId
 * @param {number} limit
 * @param {string} [cursor]
 */
export async function customerOrders(customerId, limit, cursor) {
  const key = `CUSTOMER#${customerId}`;
  return pageOf(await highest("gsi1", key, limit, cursor), limit);
}

/**
 * @param {string} customerId
 * @param {string} firstDay
 * @param {string} lastDay
 */
export async function ordersBetween(customerId, firstDay, lastDay) {
  const orders = [];
  /** @type {Item | undefined} */
  let ExclusiveStartKey;
  do {
    const page = await db.send(new QueryCommand({
      TableName,
      IndexName: "gsi1",
      KeyConditionExpression: "gsi1pk = :key AND gsi1sk BETWEEN :a AND :z",
      ExpressionAttributeValues: {
        ":key": `CUSTOMER#${customerId}`,
        ":a": firstDay,
        ":z": `${lastDay}~`, // above every time on that day
      },
      ExclusiveStartKey,
    }));
    orders.push(...(page.Items ?? []).map(row));
    ExclusiveStartKey = page.LastEvaluatedKey;
  } while (ExclusiveStartKey);
  return orders;
}

/**
 * @param {string} status
 * @param {number} limit
 * @param {string} [cursor]
 */
export async function ordersByStatus(status, limit, cursor) {
  const shards = await Promise.all(
    Array.from({ length: SHARDS }, (_, shard) =>
      highest("gsi2", `STATUS#${status}#${shard}`, limit, cursor),
    ),
  );
  return pageOf(shards.flat(), limit);
}

/**
 * @param {string} warehouseId
 * @param {number} limit
 */
export async function toShip(warehouseId, limit) {
  const { Items = [] } = await db.send(new QueryCommand({
    TableName,
    IndexName: "gsi3",
    KeyConditionExpression: "gsi3pk = :key",
    ExpressionAttributeValues: { ":key": `WAREHOUSE#${warehouseId}` },
    Limit: limit,
  }));
  return Items.map(row);
}

/**
 * @param {string} orderId
 * @param {number | null} priority
 */
export async function escalate(orderId, priority) {
  const Key = { pk: `ORDER#${orderId}`, sk: "ESCALATION" };
  if (priority === null) {
    await db.send(new DeleteCommand({ TableName, Key }));
    return;
  }
  const gsi1sk = String(priority).padStart(3, "0");
  await db.send(new PutCommand({
    TableName,
    Item: { ...Key, orderId, priority, gsi1pk: "ESCALATED", gsi1sk },
  }));
}

/** @param {number} limit */
export async function escalations(limit) {
  const entries = await highest("gsi1", "ESCALATED", limit);
  return entries.map((e) => ({ orderId: e.orderId, priority: +e.gsi1sk }));
}
