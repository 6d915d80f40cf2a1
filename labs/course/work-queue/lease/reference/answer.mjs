import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, UpdateCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));
const LEASE_MS = 60_000;

/**
 * @param {string} taskId
 * @param {string} worker
 */
export function take(taskId, worker) {
  const now = Date.now();
  return tryUpdate({
    TableName: "Tasks",
    Key: { taskId },
    UpdateExpression: "SET worker = :me, leaseUntil = :until",
    ConditionExpression:
      "#state = :open AND " +
      "(attribute_not_exists(leaseUntil) OR leaseUntil < :now)",
    ExpressionAttributeNames: { "#state": "state" },
    ExpressionAttributeValues: {
      ":me": worker,
      ":open": "OPEN",
      ":now": now,
      ":until": now + LEASE_MS,
    },
  });
}

/**
 * @param {string} taskId
 * @param {string} worker
 */
export function finish(taskId, worker) {
  return tryUpdate({
    TableName: "Tasks",
    Key: { taskId },
    UpdateExpression: "SET #state = :done REMOVE queueKey",
    ConditionExpression: "worker = :me",
    ExpressionAttributeNames: { "#state": "state" },
    ExpressionAttributeValues: { ":done": "DONE", ":me": worker },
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
