// A table for each kind of record, each case in one item, and multi-attribute index keys.
import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument, paginateQuery } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));
const SHARDS = [0, 1, 2];

export async function createCase(record) {
  const { caseId, externalRef, title, priority, dueAt, status } = record;
  const shard = Math.floor(Math.random() * SHARDS.length);
  const Item = { ...record, shard, ...(status === "IN_REVIEW" && { queue: "REVIEW" }) };
  try {
    await db.transactWrite({
      TransactItems: [
        { Put: { TableName: "Cases", Item, ConditionExpression: "attribute_not_exists(caseId)" } },
        { Put: { TableName: "Refs", Item: { externalRef, caseId }, ConditionExpression: "attribute_not_exists(caseId)" } },
        ...record.subjectIds.map((subjectId) => ({ Put: { TableName: "Subjects", Item: { subjectId, caseId, title, priority, dueAt } } })),
      ],
    });
    return "created";
  } catch (error) {
    const [known, claimed] = (error.CancellationReasons ?? []).map((reason) => reason.Code === "ConditionalCheckFailed");
    if (!known && !claimed) throw error;
    return known ? "exists" : "duplicate-ref";
  }
}

const get = async (TableName, Key) => (await db.get({ TableName, Key, ConsistentRead: true })).Item ?? null;
export const getCase = (caseId) => get("Cases", { caseId });
export const caseByRef = async (externalRef) => (await get("Refs", { externalRef }))?.caseId ?? null;

const held = (write) => write.then(() => true, (error) => (error.name === "ConditionalCheckFailedException" ? false : Promise.reject(error)));

const move = (TableName, Key, name, from, to, more, values) =>
  held(db.update({
    TableName,
    Key,
    UpdateExpression: `SET #s = :to${more}`,
    ConditionExpression: "#s = :from",
    ExpressionAttributeNames: { "#s": name, "#q": "queue" },
    ExpressionAttributeValues: { ":from": from, ":to": to, ...values },
  }));

export const setStatus = (caseId, from, to) =>
  to === "IN_REVIEW"
    ? move("Cases", { caseId }, "status", from, to, ", #q = :q", { ":q": "REVIEW" })
    : move("Cases", { caseId }, "status", from, to, " REMOVE #q");

export const saveDraft = (caseId, draft) =>
  db.update({
    TableName: "Cases",
    Key: { caseId },
    UpdateExpression: "SET draft = :d",
    ConditionExpression: "attribute_exists(caseId)",
    ExpressionAttributeValues: { ":d": draft },
  });

const where = (TableName, IndexName, key, more) => ({
  TableName,
  IndexName,
  KeyConditionExpression: Object.keys(key).map((name) => `#${name} = :${name}`).join(" AND "),
  ExpressionAttributeNames: Object.fromEntries(Object.keys(key).map((name) => [`#${name}`, name])),
  ExpressionAttributeValues: Object.fromEntries(Object.entries(key).map(([name, value]) => [`:${name}`, value])),
  ...more,
});
const query = async (...args) => (await db.query(where(...args))).Items ?? [];
const soonest = (a, b) => Date.parse(a.dueAt) - Date.parse(b.dueAt);

// The cursor holds, for each shard, the key of the last entry taken from it.
export async function openCases(region, Limit, cursor = {}) {
  const status = "OPEN";
  const pages = await Promise.all(SHARDS.map((shard) => query("Cases", "byRegion", { region, status, shard }, { Limit, ExclusiveStartKey: cursor[shard] })));
  const cases = pages.flat().sort(soonest).slice(0, Limit);
  const next = { ...cursor };
  for (const { shard, dueAt, caseId } of cases) next[shard] = { region, status, shard, dueAt, caseId };
  return { cases, cursor: cases.length === Limit ? next : undefined };
}

export async function officerCases(officerId, Limit) {
  const lists = await Promise.all(["OPEN", "IN_REVIEW"].map((status) => query("Cases", "byOfficer", { officerId, status }, { Limit, ScanIndexForward: false })));
  return lists.flat().sort((a, b) => b.priority - a.priority).slice(0, Limit);
}

export const reviewQueue = (Limit) => query("Cases", "review", { queue: "REVIEW" }, { Limit, ScanIndexForward: false });

export async function subjectCases(subjectId) {
  const cases = [];
  for await (const page of paginateQuery({ client: db }, where("Subjects", undefined, { subjectId }))) cases.push(...(page.Items ?? []));
  return cases.sort(soonest);
}

export function addTask(task) {
  const Item = { ...task, ...(task.state === "OPEN" && { queue: "DUE" }) };
  return held(db.put({ TableName: "Tasks", Item, ConditionExpression: "attribute_not_exists(taskId)" }));
}

export const finishTask = (caseId, taskId) => move("Tasks", { caseId, taskId }, "state", "OPEN", "DONE", " REMOVE #q");

export const overdueTasks = (now, Limit) =>
  query("Tasks", "due", { queue: "DUE" }, {
    KeyConditionExpression: "#queue = :queue AND dueAt < :now",
    ExpressionAttributeValues: { ":queue": "DUE", ":now": now },
    Limit,
  });

export const addEvent = (event) =>
  db.put({ TableName: "Events", Item: { ...event, strand: `${event.caseId}#${event.severity}`, place: `${event.at}#${event.eventId}` } });

export async function timeline(caseId, severity, Limit, cursor) {
  const options = { Limit, ExclusiveStartKey: cursor, ScanIndexForward: false, ConsistentRead: true };
  const page = await db.query(where("Events", undefined, { strand: `${caseId}#${severity}` }, options));
  return { events: page.Items, cursor: page.LastEvaluatedKey };
}
