import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, UpdateCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/**
 * @param {string} taskId
 * @param {string} worker
 */
export function take(taskId, worker) {
  return tryUpdate({
    TableName: "Tasks",
    Key: { taskId },
    // TODO: Store when the lease ends, and accept a lease that has ended.
    UpdateExpression: "SET worker = :me",
    ConditionExpression: "#state = :open AND attribute_not_exists(worker)",
    ExpressionAttributeNames: { "#state": "state" },
    ExpressionAttributeValues: { ":me": worker, ":open": "OPEN" },
  });
}

/**
 * @param {string} taskId
 * @param {string} worker
 */
export function finish(taskId, worker) {
  console.log(worker, "finishes", taskId);
  return tryUpdate({
    TableName: "Tasks",
    Key: { taskId },
    // TODO: Finish the task only if this worker was the last to take it.
    UpdateExpression: "SET #state = :done REMOVE queueKey",
    ExpressionAttributeNames: { "#state": "state" },
    ExpressionAttributeValues: { ":done": "DONE" },
  });
}

/**
 * @param {import("@aws-sdk/lib-dynamodb").UpdateCommandInput} input
 * @returns {Promise<boolean>} false if its condition failed
 */
async function tryUpdate(input) {
  try {
    await db.send(new UpdateCommand(input));
    return true;
  } catch (error) {
    const { name } = /** @type {Error} */ (error);
    if (name === "ConditionalCheckFailedException") return false;
    throw error;
  }
}
