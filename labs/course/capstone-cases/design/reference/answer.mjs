// One table and two overloaded indexes:
//
//   pk          sk                     gsi1                 gsi2
//   CASE#id     CASE#HEAD              OPEN#region#shard    OFFICER#id
//                                      or REVIEW
//   CASE#id     CASE#BODY
//   CASE#id     TASK#id                DUE
//   CASE#id     EVENT#severity#at#id
//   REF#ref     CLAIM
//   SUBJECT#id  dueAt#caseId
//
// The head is small and changes often. The body is large and never changes.
import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  GetCommand,
  PutCommand,
  QueryCommand,
  TransactWriteCommand,
  UpdateCommand,
  paginateQuery,
} from "@aws-sdk/lib-dynamodb";

/** @typedef {Record<string, any>} Item */

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));
export const TableName = "Cases";

// Metro takes about 1,100 writes a second at the peak: 275 for each shard.
const SHARDS = 4;

/** @param {string} caseId */
export const headKey = (caseId) => ({ pk: `CASE#${caseId}`, sk: "CASE#HEAD" });

/** @param {Item} item */
export const row = ({ caseId, title, priority, dueAt }) =>
  ({ caseId, title, priority, dueAt });

/** @param {Item} item its unique place in a list by due time */
const place = (item) => `${item.dueAt}#${item.caseId}`;

/** @param {Item} item */
const withoutKeys = (item) =>
  Object.fromEntries(
    Object.entries(item).filter(([name]) => !/^(gsi\d)?[ps]k$/.test(name)),
  );

/** @param {Item} head the index keys that go with its status */
function listKeys(head) {
  if (head.status === "CLOSED") return {};
  const rank = String(head.priority).padStart(3, "0");
  const work = { gsi2pk: `OFFICER#${head.officerId}`, gsi2sk: rank };
  if (head.status === "IN_REVIEW") {
    return { ...work, gsi1pk: "REVIEW", gsi1sk: rank };
  }
  const hash = [...head.caseId].reduce((n, c) => n + c.charCodeAt(0), 0);
  const gsi1pk = `OPEN#${head.region}#${hash % SHARDS}`;
  return { ...work, gsi1pk, gsi1sk: place(head) };
}

/**
 * @param {Item} record
 * @returns {Item[]} the head, the body, the claim, and one for each subject
 */
export function itemsOf(record) {
  const { dossier, summary, ...head } = record;
  const key = headKey(head.caseId);
  return [
    { ...key, ...head, ...listKeys(head) },
    { pk: key.pk, sk: "CASE#BODY", dossier, summary },
    { pk: `REF#${head.externalRef}`, sk: "CLAIM", caseId: head.caseId },
    ...head.subjectIds.map((/** @type {string} */ id) => (
      { pk: `SUBJECT#${id}`, sk: place(head), ...row(head) }
    )),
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

/** @param {Item} record */
export const createCase = (record) => putNew(itemsOf(record));

/** @param {Item} Key */
const get = async (Key) =>
  (await db.send(
    new GetCommand({ TableName, Key, ConsistentRead: true }),
  )).Item;

/** @param {string} caseId */
export async function getCase(caseId) {
  const { Items = [] } = await db.send(new QueryCommand({
    TableName,
    KeyConditionExpression: "pk = :pk AND begins_with(sk, :case)",
    ExpressionAttributeValues: { ":pk": `CASE#${caseId}`, ":case": "CASE#" },
    ConsistentRead: true,
  }));
  // A Query can see part of a transaction that is still being applied.
  return Items.length === 2 ? withoutKeys({ ...Items[0], ...Items[1] }) : null;
}

/** @param {string} externalRef */
export const caseByRef = async (externalRef) =>
  (await get({ pk: `REF#${externalRef}`, sk: "CLAIM" }))?.caseId ?? null;

/** @param {Promise<unknown>} write whether its condition held */
export const held = (write) =>
  write.then(
    () => true,
    (error) => {
      if (error.name === "ConditionalCheckFailedException") return false;
      throw error;
    },
  );

/**
 * @param {string} caseId
 * @param {string} from
 * @param {string} to
 */
export async function setStatus(caseId, from, to) {
  // The keys come from fields that never change, so this read cannot race.
  const head = await get(headKey(caseId));
  if (!head) return false;
  const keys = Object.entries(listKeys({ ...head, status: to }));
  const lists = keys.length
    ? keys.map(([name]) => `, ${name} = :${name}`).join("")
    : " REMOVE gsi1pk, gsi1sk, gsi2pk, gsi2sk";
  const values = Object.fromEntries(keys.map(([name, v]) => [`:${name}`, v]));
  return held(db.send(new UpdateCommand({
    TableName,
    Key: headKey(caseId),
    UpdateExpression: `SET #status = :to${lists}`,
    ConditionExpression: "#status = :from",
    ExpressionAttributeNames: { "#status": "status" },
    ExpressionAttributeValues: { ":from": from, ":to": to, ...values },
  })));
}

/**
 * @param {string} caseId
 * @param {string} draft
 */
export async function saveDraft(caseId, draft) {
  await db.send(new UpdateCommand({
    TableName,
    Key: headKey(caseId),
    UpdateExpression: "SET draft = :draft",
    ConditionExpression: "attribute_exists(pk)",
    ExpressionAttributeValues: { ":draft": draft },
  }));
}

/**
 * The first entries of one index partition whose sort keys pass a test.
 * @param {string} index
 * @param {string} key
 * @param {[string, string]} test an operator and a value
 * @param {{ Limit: number, ScanIndexForward?: boolean }} options
 */
export async function list(index, key, [operator, value], options) {
  const { Items = [] } = await db.send(new QueryCommand({
    TableName,
    IndexName: index,
    KeyConditionExpression: `${index}pk = :key AND ${index}sk ${operator} :v`,
    ExpressionAttributeValues: { ":key": key, ":v": value },
    ...options,
  }));
  return Items;
}

/**
 * @param {string} region
 * @param {number} Limit
 * @param {string} [after]
 */
export async function openCases(region, Limit, after = "0") {
  const shards = await Promise.all(
    Array.from({ length: SHARDS }, (_, shard) =>
      list("gsi1", `OPEN#${region}#${shard}`, [">", after], { Limit }),
    ),
  );
  const cases = shards.flat().map(row)
    .sort((a, b) => (place(a) < place(b) ? -1 : 1))
    .slice(0, Limit);
  const cursor = cases.length === Limit ? place(cases[Limit - 1]) : undefined;
  return { cases, cursor };
}

/**
 * @param {string} index
 * @param {string} key
 * @param {number} Limit
 */
async function byPriority(index, key, Limit) {
  const options = { Limit, ScanIndexForward: false };
  return (await list(index, key, [">", "0"], options)).map(row);
}

/**
 * @param {string} officerId
 * @param {number} limit
 */
export const officerCases = (officerId, limit) =>
  byPriority("gsi2", `OFFICER#${officerId}`, limit);

/** @param {number} limit */
export const reviewQueue = (limit) => byPriority("gsi1", "REVIEW", limit);

/** @param {string} subjectId */
export async function subjectCases(subjectId) {
  const cases = [];
  const pages = paginateQuery({ client: db }, {
    TableName,
    KeyConditionExpression: "pk = :pk",
    ExpressionAttributeValues: { ":pk": `SUBJECT#${subjectId}` },
  });
  for await (const page of pages) cases.push(...(page.Items ?? []).map(row));
  return cases;
}

/** @param {Item} task */
export async function addTask(task) {
  const due = task.state === "OPEN" && { gsi1pk: "DUE", gsi1sk: task.dueAt };
  const key = { pk: `CASE#${task.caseId}`, sk: `TASK#${task.taskId}` };
  // The condition keeps a late retry from reopening a finished task.
  await held(db.send(new PutCommand({
    TableName,
    Item: { ...key, ...task, ...due },
    ConditionExpression: "attribute_not_exists(pk)",
  })));
}

/**
 * @param {string} caseId
 * @param {string} taskId
 */
export const finishTask = (caseId, taskId) =>
  held(db.send(new UpdateCommand({
    TableName,
    Key: { pk: `CASE#${caseId}`, sk: `TASK#${taskId}` },
    UpdateExpression: "SET #state = :done REMOVE gsi1pk, gsi1sk",
    ConditionExpression: "#state = :open",
    ExpressionAttributeNames: { "#state": "state" },
    ExpressionAttributeValues: { ":open": "OPEN", ":done": "DONE" },
  })));

/**
 * @param {string} now
 * @param {number} Limit
 */
export async function overdueTasks(now, Limit) {
  const tasks = await list("gsi1", "DUE", ["<", now], { Limit });
  return tasks.map(({ taskId, caseId, dueAt }) => ({ taskId, caseId, dueAt }));
}

/** @param {Item} event */
export async function addEvent(event) {
  const sk = `EVENT#${event.severity}#${event.at}#${event.eventId}`;
  const Item = { pk: `CASE#${event.caseId}`, sk, ...event };
  await db.send(new PutCommand({ TableName, Item }));
}

/**
 * @param {string} caseId
 * @param {string} severity
 * @param {number} Limit
 * @param {string} [cursor]
 */
export async function timeline(caseId, severity, Limit, cursor) {
  const pk = `CASE#${caseId}`;
  const { Items = [], LastEvaluatedKey } = await db.send(new QueryCommand({
    TableName,
    KeyConditionExpression: "pk = :pk AND begins_with(sk, :kind)",
    ExpressionAttributeValues: { ":pk": pk, ":kind": `EVENT#${severity}#` },
    ExclusiveStartKey: cursor ? { pk, sk: cursor } : undefined,
    ScanIndexForward: false,
    ConsistentRead: true,
    Limit,
  }));
  return { events: Items.map(withoutKeys), cursor: LastEvaluatedKey?.sk };
}
