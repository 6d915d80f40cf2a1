import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

export async function saveTask(task) {
  const seconds = String((Date.parse(task.createdAt) - Date.UTC(2020, 0)) / 1000).padStart(9, "0");
  const keys = task.state === "OPEN" ? { queueKey: "READY", queueRank: (999 - task.priority) + seconds } : {};
  await db.put({ TableName: "Tasks", Item: { ...task, ...keys } });
}
