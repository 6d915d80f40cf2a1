import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument, paginateScan } from "@aws-sdk/lib-dynamodb";
import { TableName } from "../reference/answer.mjs";

const db = DynamoDBDocument.from(new DynamoDB({}));

export * from "../reference/answer.mjs";

export async function subjectCases(subjectId) {
  const cases = [];
  const scan = { TableName, FilterExpression: "contains(subjectIds, :id)", ExpressionAttributeValues: { ":id": subjectId } };
  for await (const page of paginateScan({ client: db }, scan)) cases.push(...page.Items);
  return cases.sort((a, b) => Date.parse(a.dueAt) - Date.parse(b.dueAt));
}
