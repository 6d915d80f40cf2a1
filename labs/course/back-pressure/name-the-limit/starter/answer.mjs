import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, PutCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({ maxAttempts: 1 }));

/**
 * @param {string} table
 * @param {object} order
 * @returns {Promise<{ reason: string, name: string } | undefined>}
 */
export async function saveOrder(table, order) {
  try {
    await db.send(new PutCommand({ TableName: table, Item: order }));
  } catch (/** @type {any} */ error) {
    // TODO: Return the first reason in the error's list, or throw.
    return { reason: error.name, name: table };
  }
}
