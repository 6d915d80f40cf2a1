// The officers, who go on working while somebody pages through their cases.
import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

/** @param {string} caseId */
export async function edit(caseId) {
  await db.update({
    TableName: "Cases",
    Key: { caseId },
    UpdateExpression: "SET updatedAt = :now, priority = :priority",
    ExpressionAttributeValues: {
      ":now": new Date().toISOString(),
      ":priority": 1 + Math.floor(Math.random() * 100),
    },
  });
}

/** @param {Record<string, unknown>} Item */
export async function file(Item) {
  await db.put({ TableName: "Cases", Item });
}
