import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, QueryCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/**
 * @param {string} assignee
 * @param {number} count
 */
export async function latestOf(assignee, count) {
  const query = new QueryCommand({
    TableName: "Orders",
    IndexName: "byAssignee",
    KeyConditionExpression: "assignee = :assignee",
    ExpressionAttributeValues: { ":assignee": assignee },
    // TODO: start at the newest order. Also change table.json.
    Limit: count,
  });
  const reply = await db.send(query);
  return reply.Items ?? [];
}
