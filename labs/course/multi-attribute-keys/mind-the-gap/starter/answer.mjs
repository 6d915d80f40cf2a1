import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, paginateQuery } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/**
 * @param {string} tenantId
 * @param {string} region
 * @param {number} least
 */
export async function urgent(tenantId, region, least) {
  // TODO: Read only the cases whose priority is `least` or more.
  const all = await queryAll({
    TableName: "Cases",
    IndexName: "byQueue",
    KeyConditionExpression: "tenantId = :tenant AND #region = :region",
    ExpressionAttributeNames: { "#region": "region" },
    ExpressionAttributeValues: { ":tenant": tenantId, ":region": region },
  });
  const cases = all.filter((found) => found.priority >= least);
  return cases.sort((a, b) => b.priority - a.priority);
}

/**
 * Reads every page of a Query.
 * @param {import("@aws-sdk/lib-dynamodb").QueryCommandInput} input
 */
async function queryAll(input) {
  const items = [];
  for await (const page of paginateQuery({ client: db }, input)) {
    items.push(...(page.Items ?? []));
  }
  return items;
}
