import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  PutCommand,
  QueryCommand,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/**
 * @param {{taskId: string, officerId: string, priority: number,
 *   createdAt: string}} task
 */
export async function addTask(task) {
  // TODO: make the most urgent task sort first.
  const rank = task.priority;
  const sk = `TASK#${rank}#${task.createdAt}#${task.taskId}`;
  const Item = { ...task, pk: task.officerId, sk };
  await db.send(new PutCommand({ TableName: "Cases", Item }));
}

/**
 * @param {string} officerId
 * @param {number} count
 */
export async function nextTasks(officerId, count) {
  const { Items } = await db.send(
    new QueryCommand({
      TableName: "Cases",
      KeyConditionExpression: "pk = :officer",
      ExpressionAttributeValues: { ":officer": officerId },
      // TODO: read in the direction that your keys need.
      ScanIndexForward: false,
      Limit: count,
    }),
  );
  return Items;
}
