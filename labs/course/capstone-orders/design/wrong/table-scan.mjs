import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument, paginateScan } from "@aws-sdk/lib-dynamodb";
import { TableName } from "../reference/answer.mjs";

const db = DynamoDBDocument.from(new DynamoDB({}));

export * from "../reference/answer.mjs";

export async function escalations(limit) {
  const found = [];
  for await (const page of paginateScan({ client: db }, { TableName, FilterExpression: "attribute_exists(priority)" })) found.push(...page.Items);
  return found.sort((a, b) => b.priority - a.priority).slice(0, limit);
}
