import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  UpdateCommand,
  paginateQuery,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/**
 * @param {string} worker
 * @returns {Promise<string | null>} the id of the task claimed
 */
export async function claimNext(worker) {
  const queue = {
    TableName: "Tasks",
    IndexName: "queue",
    KeyConditionExpression: "queueKey = :ready",
    ExpressionAttributeValues: { ":ready": "READY" },
  };
  for await (const page of paginateQuery({ client: db, pageSize: 5 }, queue)) {
    for (const { taskId } of page.Items ?? []) {
      const claim = {
        TableName: "Tasks",
        Key: { taskId },
        UpdateExpression: "SET worker = :me REMOVE queueKey",
        ConditionExpression: "attribute_exists(queueKey)",
        ExpressionAttributeValues: { ":me": worker },
      };
      if (await tryUpdate(claim)) return taskId;
    }
  }
  return null;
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
