import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  GetCommand,
  PutCommand,
  QueryCommand,
  UpdateCommand,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));
const TableName = "Cases";

/**
 * @param {string} caseId
 * @param {{noteId: string, at: string, text: string}} note
 */
export async function addNote(caseId, note) {
  // TODO: store the note without rewriting all the others.
  await db.send(
    new UpdateCommand({
      TableName,
      Key: { pk: caseId, sk: "CASE" },
      UpdateExpression:
        "SET notes = list_append(:new, if_not_exists(notes, :none))",
      ExpressionAttributeValues: { ":new": [note], ":none": [] },
    }),
  );
}

/**
 * @param {string} caseId
 * @param {number} count
 */
export async function latestNotes(caseId, count) {
  // TODO: read only the newest notes.
  const { Item } = await db.send(
    new GetCommand({ TableName, Key: { pk: caseId, sk: "CASE" } }),
  );
  return Item?.notes.slice(0, count);
}
