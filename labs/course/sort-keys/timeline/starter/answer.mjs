import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, PutCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/** @param {{caseId: string, eventId: string, at: string}} event */
export async function record(event) {
  // TODO: sort by the real moment, and give each event its own key.
  const sk = `EVENT#${event.at}`;
  const Item = { ...event, pk: event.caseId, sk };
  await db.send(new PutCommand({ TableName: "Cases", Item }));
}
