import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, PutCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/**
 * @param {{ state: string, priority: number, createdAt: string }} task
 */
export async function saveTask(task) {
  const urgentFirst = String(100 - task.priority).padStart(3, "0");
  const queueRank = `${urgentFirst}#${task.createdAt}`;
  const keys = task.state === "OPEN" ? { queueKey: "READY", queueRank } : {};
  await db.send(
    new PutCommand({ TableName: "Tasks", Item: { ...task, ...keys } }),
  );
}
