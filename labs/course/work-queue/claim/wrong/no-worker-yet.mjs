import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

export const db = DynamoDBDocument.from(new DynamoDB({}));
const TableName = "Tasks";

export async function firstThat(claims, Limit) {
  const { Items } = await db.query({ TableName, IndexName: "queue", Limit, KeyConditionExpression: "queueKey = :q", ExpressionAttributeValues: { ":q": "READY" } });
  for (const { taskId } of Items) if (await claims(taskId)) return taskId;
  return null;
}

export const claim = (taskId, worker, ConditionExpression) =>
  db
    .update({ TableName, Key: { taskId }, ConditionExpression, UpdateExpression: "SET worker = :me REMOVE queueKey", ExpressionAttributeValues: { ":me": worker } })
    .then(() => true, (error) => (error.name === "ConditionalCheckFailedException" ? false : Promise.reject(error)));

export const isWaiting = async (taskId) => (await db.get({ TableName, Key: { taskId }, ConsistentRead: true })).Item?.queueKey;

export const claimNext = (worker) => firstThat((taskId) => claim(taskId, worker, "attribute_not_exists(worker)"));
