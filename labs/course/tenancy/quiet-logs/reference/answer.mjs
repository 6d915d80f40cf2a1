import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

/**
 * @param {string} requestId
 * @param {string} taxId
 * @returns {Promise<string>} the subject's name
 */
export async function findSubject(requestId, taxId) {
  let outcome = "failed";
  try {
    const { Item } = await db.get({ TableName: "Subjects", Key: { taxId } });
    outcome = Item?.subjectId ?? "not found";
    if (!Item) throw new Error("No such subject");
    return Item.name;
  } finally {
    console.log(requestId, "GetItem Subjects", outcome);
  }
}
