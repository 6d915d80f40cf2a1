import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument, paginateQuery } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

async function* listed(IndexName, key, value) {
  const input = { TableName: "Tasks", IndexName, KeyConditionExpression: `${key} = :v`, ExpressionAttributeValues: { ":v": value } };
  for await (const page of paginateQuery({ client: db, pageSize: 7 }, input)) yield* page.Items;
}

// Reads the task, and updates it unless anything at all has changed since.
async function ifUnchanged(taskId, wanted, condition, UpdateExpression, values) {
  const task = { TableName: "Tasks", Key: { taskId } };
  const { Item } = await db.get({ ...task, ConsistentRead: true });
  if (!Item || !wanted(Item)) return false;
  const ConditionExpression = `${condition} AND (attribute_not_exists(updatedAt) OR updatedAt = :seen)`;
  const ExpressionAttributeValues = { ...values, ":seen": Item.updatedAt ?? "never" };
  return db
    .update({ ...task, UpdateExpression, ConditionExpression, ExpressionAttributeValues })
    .then(() => true, (error) => (error.name === "ConditionalCheckFailedException" ? false : Promise.reject(error)));
}

const claim = (taskId, worker) =>
  ifUnchanged(taskId, (task) => task.queueKey, "attribute_exists(queueKey)", "SET worker = :me REMOVE queueKey", { ":me": worker });

export async function claimNext(worker) {
  for await (const { taskId } of listed("queue", "queueKey", "READY")) if (await claim(taskId, worker)) return taskId;
  return null;
}
