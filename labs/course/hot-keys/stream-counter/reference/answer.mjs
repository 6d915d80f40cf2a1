import { unmarshall } from "@aws-sdk/util-dynamodb";
import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  TransactWriteCommand,
} from "@aws-sdk/lib-dynamodb";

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
  const Put = {
    TableName: "Receipts",
    Item: { id: event.Records[0].eventID },
    ConditionExpression: "attribute_not_exists(id)",
  };
  const updates = additions(event.Records).map((Update) => ({ Update }));
  try {
    await db.send(
      new TransactWriteCommand({ TransactItems: [{ Put }, ...updates] }),
    );
  } catch (/** @type {any} */ error) {
    const code = error.CancellationReasons?.[0].Code;
    if (code !== "ConditionalCheckFailed") throw error;
  }
}
