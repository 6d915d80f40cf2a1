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
    KeyConditionExpression: "tenantId = :tenant AND officerId = :officer",
    ExpressionAttributeValues: { ":tenant": tenantId, ":officer": officerId },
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
    KeyConditionExpression:
      "tenantId = :tenant AND officerId = :officer" +
      " AND #status = :status AND dueAt < :time",
    ExpressionAttributeNames: { "#status": "status" },
    ExpressionAttributeValues: {
      ":tenant": tenantId,
      ":officer": officerId,
      ":status": status,
      ":time": time,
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
