import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

/**
 * @param {string} requestId
 * @param {string} taxId
 * @returns {Promise<string>} the subject's name
 */
export async function findSubject(requestId, taxId) {
  const { Item } = await db.get({ TableName: "Subjects", Key: { taxId } }).catch((error) => {
    console.log({ requestId, error: error.name });
    throw error;
  });
  console.log({ requestId, operation: "GetItem", table: "Subjects", found: Boolean(Item), subjectId: Item?.subjectId });
  if (!Item) throw new Error("No such subject");
  return Item.name;
}
