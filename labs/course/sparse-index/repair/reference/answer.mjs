import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  ScanCommand,
  UpdateCommand,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

export async function repair() {
  const input = {
    TableName: "Orders",
    ProjectionExpression: "orderId, escalation, team, escalatedAt",
  };
  /** @type {Record<string, any> | undefined} */
  let start;
  do {
    const page = await db.send(
      new ScanCommand({ ...input, ExclusiveStartKey: start }),
    );
    for (const order of page.Items ?? []) await mend(order);
    start = page.LastEvaluatedKey;
  } while (start);
}

/** @param {Record<string, any>} order */
export async function mend({ orderId, escalation, team, escalatedAt }) {
  const target = { TableName: "Orders", Key: { orderId } };
  if (escalation && (team !== "SUPPORT" || escalatedAt !== escalation.at)) {
    await db.send(
      new UpdateCommand({
        ...target,
        UpdateExpression: "SET team = :team, escalatedAt = :at",
        ExpressionAttributeValues: { ":team": "SUPPORT", ":at": escalation.at },
      }),
    );
  } else if (!escalation && (team || escalatedAt)) {
    await db.send(
      new UpdateCommand({
        ...target,
        UpdateExpression: "REMOVE team, escalatedAt",
      }),
    );
  }
}
