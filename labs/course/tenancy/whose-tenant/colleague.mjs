import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, UpdateCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/**
 * Changes a case and leaves its title as it is.
 * @param {string} pk
 */
export async function addNote(pk) {
  await db.send(new UpdateCommand({
    TableName: "Cases",
    Key: { pk },
    UpdateExpression: "SET updatedAt = :now ADD notes :one, version :one",
    ExpressionAttributeValues: { ":now": new Date().toISOString(), ":one": 1 },
  }));
}
