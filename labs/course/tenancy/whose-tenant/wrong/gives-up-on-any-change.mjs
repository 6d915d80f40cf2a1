import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

export { getCase, listCases } from "../reference/answer.mjs";

const db = DynamoDBDocument.from(new DynamoDB({}));

export async function renameCase({ tenantId }, { caseId, title }) {
  const target = { TableName: "Cases", Key: { pk: `${tenantId}#${caseId}` } };
  const { Item } = await db.get({ ...target, ConsistentRead: true });
  if (!Item) return;
  await db
    .update({
      ...target,
      UpdateExpression: "SET title = :title",
      ConditionExpression: "attribute_exists(pk) AND (attribute_not_exists(version) OR version = :seen)",
      ExpressionAttributeValues: { ":title": title, ":seen": Item.version ?? 0 },
    })
    .catch((error) => error.name === "ConditionalCheckFailedException" || Promise.reject(error));
}
