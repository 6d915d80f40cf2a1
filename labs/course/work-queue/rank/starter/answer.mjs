import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, PutCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/**
 * @param {{ state: string, priority: number, createdAt: string }} task
 */
export async function saveTask(task) {
  // TODO: Build a rank that sorts by highest priority, then oldest time.
  const queueRank = `P#${task.priority}`;
  const keys = task.state === "OPEN" ? { queueKey: "READY", queueRank } : {};
  await db.send(
    new PutCommand({ TableName: "Tasks", Item: { ...task, ...keys } }),
  );
}
