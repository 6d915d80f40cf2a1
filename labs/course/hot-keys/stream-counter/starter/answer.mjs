import { unmarshall } from "@aws-sdk/util-dynamodb";
import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, UpdateCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/** @typedef {{ eventID: string, eventName: string, dynamodb: any }} Change */

/** @param {Change[]} records */
export function additions(records) {
  const units = new Map();
  for (const record of records) {
    if (record.eventName !== "INSERT") continue;
    const { sku, quantity } = unmarshall(record.dynamodb.NewImage);
    units.set(sku, (units.get(sku) ?? 0) + quantity);
  }
  return [...units].map(([sku, quantity]) => ({
    TableName: "Totals",
    Key: { sku },
    UpdateExpression: "ADD units :quantity",
    ExpressionAttributeValues: { ":quantity": quantity },
  }));
}

/** @param {{ Records: Change[] }} event */
export async function handler(event) {
  // TODO: Count the whole batch or none of it, and only once.
  for (const Update of additions(event.Records)) await db.send(
    new UpdateCommand(Update),
  );
}
