import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

export async function record(event) {
  const sk = `EVENT#${new Date(event.at).toISOString()}#${event.text}`;
  await DynamoDBDocument.from(new DynamoDB({})).put({ TableName: "Cases", Item: { ...event, pk: event.caseId, sk } });
}
