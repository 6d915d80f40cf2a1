import { db, firstThat } from "./no-worker-yet.mjs";

async function claim(taskId, worker) {
  const task = { TableName: "Tasks", Key: { taskId } };
  try {
    await db.update({ ...task, UpdateExpression: "REMOVE queueKey", ConditionExpression: "attribute_exists(queueKey)" });
  } catch (error) {
    if (error.name === "ConditionalCheckFailedException") return false;
    throw error;
  }
  return db.update({ ...task, UpdateExpression: "SET worker = :me", ExpressionAttributeValues: { ":me": worker } });
}

export const claimNext = (worker) => firstThat((taskId) => claim(taskId, worker));
