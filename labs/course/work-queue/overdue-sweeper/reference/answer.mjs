import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  UpdateCommand,
  paginateQuery,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

export async function sweep() {
  const now = new Date().toISOString();
  const due = {
    TableName: "Tasks",
    IndexName: "upcoming",
    KeyConditionExpression: "upcomingKey = :open AND dueAt < :now",
    ExpressionAttributeValues: { ":open": "OPEN", ":now": now },
  };
  for await (const page of paginateQuery({ client: db }, due)) {
    for (const { taskId } of page.Items ?? []) {
      await tryUpdate({
        TableName: "Tasks",
        Key: { taskId },
        UpdateExpression: "SET overdueKey = :overdue REMOVE upcomingKey",
        ConditionExpression: "attribute_exists(upcomingKey) AND dueAt < :now",
        ExpressionAttributeValues: { ":overdue": "OVERDUE", ":now": now },
      });
    }
  }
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
