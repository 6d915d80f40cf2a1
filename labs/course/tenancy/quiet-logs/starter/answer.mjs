import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, GetCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/**
 * @param {string} requestId
 * @param {string} taxId
 * @returns {Promise<string>} the subject's name
 */
export async function findSubject(requestId, taxId) {
  const input = { TableName: "Subjects", Key: { taxId } };
  // TODO: Keep the tax id out of the log and out of the error.
  console.log(requestId, "GetItem", JSON.stringify(input));
  const { Item } = await db.send(new GetCommand(input));
  if (!Item) throw new Error(`No subject has the tax id ${taxId}`);
  console.log(requestId, "found", JSON.stringify(Item));
  return Item.name;
}
