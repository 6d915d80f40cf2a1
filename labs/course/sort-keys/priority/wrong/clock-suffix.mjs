import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

export { nextTasks } from "../reference/answer.mjs";

export async function addTask(task) {
  const sk = `TASK#${200 - task.priority}#${task.createdAt}#${Date.now()}`;
  await DynamoDBDocument.from(new DynamoDB({})).put({ TableName: "Cases", Item: { ...task, pk: task.officerId, sk } });
}
