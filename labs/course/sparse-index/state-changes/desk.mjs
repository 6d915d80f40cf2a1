// The service desk, which edits orders while the learner's code runs.
import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

/**
 * @param {string} orderId
 * @param {string} note
 */
export async function annotate(orderId, note) {
  await db.update({
    TableName: "Orders",
    Key: { orderId },
    UpdateExpression: "SET note = :note, updatedAt = :now",
    ExpressionAttributeValues: { ":note": note, ":now": new Date().toISOString() },
  });
}
