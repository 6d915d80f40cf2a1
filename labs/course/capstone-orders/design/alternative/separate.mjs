// Two tables, each order in one item, and an index for each list.
import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument, paginateQuery } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));
const TableName = "Orders";
const SHARDS = [0, 1, 2, 3, 4];
const WAITING = ["PAID", "PACKED"];
const anyShard = (status) => `${status}#${Math.floor(Math.random() * SHARDS.length)}`;

export async function createOrder(order) {
  const { orderId, paymentRef, status, warehouseId } = order;
  const Item = { ...order, statusShard: anyShard(status), ...(WAITING.includes(status) && { shipFrom: warehouseId }) };
  try {
    await db.transactWrite({
      TransactItems: [
        { Put: { TableName, Item, ConditionExpression: "attribute_not_exists(orderId)" } },
        { Put: { TableName: "Payments", Item: { paymentRef, orderId }, ConditionExpression: "attribute_not_exists(paymentRef)" } },
      ],
    });
    return "created";
  } catch (error) {
    const [known, claimed] = (error.CancellationReasons ?? []).map((reason) => reason.Code === "ConditionalCheckFailed");
    if (!known && !claimed) throw error;
    return known ? "exists" : "duplicate-ref";
  }
}

const get = async (table, Key) => (await db.get({ TableName: table, Key, ConsistentRead: true })).Item ?? null;
export const getOrder = (orderId) => get(TableName, { orderId });
export const orderByPayment = async (paymentRef) => (await get("Payments", { paymentRef }))?.orderId ?? null;

const update = (orderId, UpdateExpression, ExpressionAttributeValues, more) =>
  db.update({ TableName, Key: { orderId }, UpdateExpression, ExpressionAttributeValues, ...more });

export const setStatus = (orderId, from, to) =>
  update(
    orderId,
    `SET #s = :to, statusShard = :shard${WAITING.includes(to) ? ", shipFrom = warehouseId" : " REMOVE shipFrom"}`,
    { ":from": from, ":to": to, ":shard": anyShard(to) },
    { ConditionExpression: "#s = :from", ExpressionAttributeNames: { "#s": "status" } },
  ).then(
    () => true,
    (error) => (error.name === "ConditionalCheckFailedException" ? false : Promise.reject(error)),
  );

export const setLocation = (orderId, location) =>
  update(orderId, "SET #l = :l", { ":l": location }, {
    ConditionExpression: "attribute_exists(orderId)",
    ExpressionAttributeNames: { "#l": "location" },
  });

export const escalate = (orderId, priority) =>
  priority === null
    ? update(orderId, "REMOVE priority")
    : update(orderId, "SET priority = :p, team = :team", { ":p": priority, ":team": "SUPPORT" });

const query = (IndexName, name, value, more) =>
  db.query({ TableName, IndexName, KeyConditionExpression: `${name} = :v`, ExpressionAttributeValues: { ":v": value }, ...more });

export async function customerOrders(customerId, Limit, cursor) {
  const page = await query("byCustomer", "customerId", customerId, { Limit, ExclusiveStartKey: cursor, ScanIndexForward: false });
  return { orders: page.Items, cursor: page.LastEvaluatedKey };
}

export async function ordersBetween(customerId, firstDay, lastDay) {
  const orders = [];
  const pages = paginateQuery({ client: db }, {
    TableName,
    IndexName: "byCustomer",
    KeyConditionExpression: "customerId = :c AND placedAt BETWEEN :a AND :z",
    ExpressionAttributeValues: { ":c": customerId, ":a": firstDay, ":z": `${lastDay}T23:59:59Z` },
  });
  for await (const page of pages) orders.push(...(page.Items ?? []));
  return orders;
}

// The cursor holds, for each shard, the key of the last entry taken from it.
export async function ordersByStatus(status, Limit, cursor = {}) {
  const pages = await Promise.all(
    SHARDS.map((n) => `${status}#${n}`).map((shard) =>
      query("byStatus", "statusShard", shard, { Limit, ExclusiveStartKey: cursor[shard], ScanIndexForward: false }),
    ),
  );
  const orders = pages.flatMap((page) => page.Items ?? []).sort((a, b) => Date.parse(b.placedAt) - Date.parse(a.placedAt)).slice(0, Limit);
  const next = { ...cursor };
  for (const { statusShard, placedAt, orderId } of orders) next[statusShard] = { statusShard, placedAt, orderId };
  return { orders, cursor: orders.length === Limit ? next : undefined };
}

export const toShip = async (warehouseId, Limit) => (await query("toShip", "shipFrom", warehouseId, { Limit })).Items;
export const escalations = async (Limit) => (await query("escalated", "team", "SUPPORT", { Limit, ScanIndexForward: false })).Items;
