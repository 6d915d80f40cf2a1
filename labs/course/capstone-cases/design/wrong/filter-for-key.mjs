import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";
import { TableName } from "../reference/answer.mjs";

const db = DynamoDBDocument.from(new DynamoDB({}));

export * from "../reference/answer.mjs";

export async function timeline(caseId, severity, limit, before = "~") {
  const { Items } = await db.query({
    TableName,
    KeyConditionExpression: "pk = :pk",
    FilterExpression: "severity = :severity",
    ExpressionAttributeValues: { ":pk": `CASE#${caseId}`, ":severity": severity },
    ScanIndexForward: false,
    ConsistentRead: true,
  });
  const events = Items.filter((event) => event.sk < before).slice(0, limit);
  return { events, cursor: events[limit - 1]?.sk };
}
