import { DynamoDB } from "@aws-sdk/client-dynamodb";

const db = new DynamoDB({});

/**
 * Reads one item, so that a scenario's `meanwhile` steps run once.
 * @param {string} TableName
 */
export async function turn(TableName) {
  await db.scan({ TableName, Limit: 1 });
}
