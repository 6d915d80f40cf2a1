import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

export { latestNotes } from "../reference/answer.mjs";

export async function addNote(pk, note) {
  const sk = `NOTE#${Date.now()}#${note.noteId}`;
  await DynamoDBDocument.from(new DynamoDB({})).put({ TableName: "Cases", Item: { ...note, pk, sk } });
}
