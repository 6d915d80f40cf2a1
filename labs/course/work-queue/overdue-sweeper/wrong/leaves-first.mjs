import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));
const TableName = "Tasks";

export async function sweep() {
  const due = { ExpressionAttributeValues: { ":open": "OPEN", ":now": new Date().toISOString() } };
  const test = "upcomingKey = :open AND dueAt < :now";
  const { Items } = await db.query({ TableName, IndexName: "upcoming", KeyConditionExpression: test, ...due });
  for (const { taskId } of Items) {
    const task = { TableName, Key: { taskId } };
    try {
      await db.update({ ...task, UpdateExpression: "REMOVE upcomingKey", ConditionExpression: test, ...due });
      await db.update({ ...task, UpdateExpression: "SET overdueKey = :late", ExpressionAttributeValues: { ":late": "OVERDUE" } });
    } catch (error) {
      if (error.name !== "ConditionalCheckFailedException") throw error;
    }
  }
}
