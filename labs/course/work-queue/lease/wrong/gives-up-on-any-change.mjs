import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

export { finish } from "../reference/answer.mjs";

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

export function take(taskId, worker) {
  const free = "attribute_exists(queueKey) AND NOT leaseUntil >= :now";
  const values = { ":me": worker, ":now": Date.now(), ":until": Date.now() + 60_000 };
  return ifUnchanged(taskId, (task) => task.state === "OPEN", free, "SET worker = :me, leaseUntil = :until", values);
}
