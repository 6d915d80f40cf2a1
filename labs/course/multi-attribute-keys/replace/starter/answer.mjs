import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, paginateQuery } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));
const index = { TableName: "Cases", IndexName: "byWork" };

/**
 * @param {string} tenantId
 * @param {string} officerId
 */
export async function casesOf(tenantId, officerId) {
  return queryAll({
    ...index,
    // TODO: Use the new keys from table.json, here and in dueBefore.
    KeyConditionExpression: "workPk = :work",
    ExpressionAttributeValues: { ":work": `${tenantId}#${officerId}` },
  });
}

/**
 * @param {string} tenantId
 * @param {string} officerId
 * @param {string} status
 * @param {string} time
 */
export async function dueBefore(tenantId, officerId, status, time) {
  return queryAll({
    ...index,
    KeyConditionExpression: "workPk = :work AND workSk BETWEEN :from AND :to",
    ExpressionAttributeValues: {
      ":work": `${tenantId}#${officerId}`,
      ":from": `${status}#`,
      ":to": `${status}#${time.slice(0, -1)}`, // just short of the time itself
    },
  });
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
