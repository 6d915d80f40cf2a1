import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, GetCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/**
 * @param {string} requestId
 * @param {string} taxId
 * @returns {Promise<string>} the subject's name
 */
export async function findSubject(requestId, taxId) {
  let outcome = "failed";
  try {
    const { Item } = await db.send(
      new GetCommand({ TableName: "Subjects", Key: { taxId } }),
    );
    outcome = Item?.subjectId ?? "not found";
    if (!Item) throw new Error("No such subject");
    return Item.name;
  } finally {
    console.log(requestId, "GetItem Subjects", outcome);
  }
}
