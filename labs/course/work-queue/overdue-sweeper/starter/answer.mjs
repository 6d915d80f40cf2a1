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
    // TODO: Read only the tasks that are due.
    KeyConditionExpression: "upcomingKey = :open",
    ExpressionAttributeValues: { ":open": "OPEN" },
  };
  for await (const page of paginateQuery({ client: db }, due)) {
    for (const { taskId, dueAt } of page.Items ?? []) {
      if (dueAt >= now) continue;
      await tryUpdate({
        TableName: "Tasks",
        Key: { taskId },
        // TODO: Also leave `upcoming`, and only if the task is still due.
        UpdateExpression: "SET overdueKey = :overdue",
        ExpressionAttributeValues: { ":overdue": "OVERDUE" },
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
