import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  PutCommand,
  QueryCommand,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));
const TableName = "Cases";

/**
 * @param {string} caseId
 * @param {{noteId: string, at: string, text: string}} note
 */
export async function addNote(caseId, note) {
  const sk = `NOTE#${note.at}#${note.noteId}`;
  await db.send(
    new PutCommand({ TableName, Item: { ...note, pk: caseId, sk } }),
  );
}

/**
 * @param {string} caseId
 * @param {number} count
 */
export async function latestNotes(caseId, count) {
  const { Items } = await db.send(
    new QueryCommand({
      TableName,
      KeyConditionExpression: "pk = :case AND begins_with(sk, :note)",
      ExpressionAttributeValues: { ":case": caseId, ":note": "NOTE#" },
      ScanIndexForward: false,
      Limit: count,
    }),
  );
  return Items;
}
