// A small service with its own tests. Its arguments name the bugs to plant; without any, it is right.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { DynamoDB, waitUntilTableExists } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument, paginateQuery } from "@aws-sdk/lib-dynamodb";

const bugs = process.argv.slice(2);
const client = new DynamoDB();
const db = DynamoDBDocument.from(client);
const TableName = `shop-js-${bugs.join("-")}`;

await client.createTable({
  TableName,
  BillingMode: "PAY_PER_REQUEST",
  AttributeDefinitions: ["pk", "sk"].map((AttributeName) => ({ AttributeName, AttributeType: "S" })),
  KeySchema: [{ AttributeName: "pk", KeyType: "HASH" }, { AttributeName: "sk", KeyType: "RANGE" }],
});
await waitUntilTableExists({ client, minDelay: 1, maxWaitTime: 30 }, { TableName });

async function importOrders(orders) {
  for (let start = 0; start < orders.length; start += 25) {
    let left = orders.slice(start, start + 25).map((Item) => ({ PutRequest: { Item } }));
    for (let pause = 10; left?.length; pause *= 2) {
      left = (await db.batchWrite({ RequestItems: { [TableName]: left } })).UnprocessedItems[TableName];
      if (bugs.includes("unprocessed-dropped")) break;
      await sleep(pause);
    }
  }
}

const query = (KeyConditionExpression, ExpressionAttributeValues) =>
  ({ TableName, ConsistentRead: true, KeyConditionExpression, ExpressionAttributeValues });

async function allPages(input) {
  const items = [];
  for await (const page of paginateQuery({ client: db }, input)) items.push(...page.Items);
  return items;
}

async function ordersOf(customer) {
  const input = query("pk = :c", { ":c": customer });
  return bugs.includes("unread-pages") ? (await db.query(input)).Items : allPages(input);
}

function ordersOn(customer, day) {
  const values = { ":c": customer, ":d": day };
  if (bugs.includes("wasteful-read")) return allPages({ ...query("pk = :c", values), FilterExpression: "placedOn = :d" });
  return allPages(query("pk = :c AND begins_with(sk, :d)", values));
}

async function rename(customer, name) {
  const Key = { pk: `profile#${customer}`, sk: "profile" };
  await db.put({ TableName, Item: { ...Key, name } });
  return (await db.get({ TableName, Key, ConsistentRead: !bugs.includes("stale-read") })).Item;
}

const logVisit = (visitor) =>
  db.put({ TableName, Item: { pk: bugs.includes("hot-key") ? "visits" : `visits#${visitor}`, sk: crypto.randomUUID() } });

const days = Array.from({ length: 30 }, (_, n) => `day-${String(n).padStart(2, "0")}`);
await importOrders(days.map((day) => ({ pk: "c-1", sk: `${day}#order`, placedOn: day })));
await Promise.all(Array.from({ length: 60 }, (_, n) => logVisit(`v-${n}`)));
assert.equal((await ordersOf("c-1")).length, 30);
assert.equal((await ordersOn("c-1", "day-07")).length, 1);
assert.equal((await rename("c-1", "first"))?.name, "first");
