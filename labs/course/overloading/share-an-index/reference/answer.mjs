import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  PutCommand,
  paginateQuery,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/**
 * @param {string} type
 * @param {string} value
 */
const listKey = (type, value) => `${type}#${value}`;

/**
 * @param {string} type
 * @param {Record<string, string>} record has id, name, and country or category
 */
export async function save(type, record) {
  const keys = {
    pk: `${type}#${record.id}`,
    gsi1pk: listKey(type, record.country ?? record.category),
    gsi1sk: record.name,
  };
  await db.send(
    new PutCommand({ TableName: "Shop", Item: { ...record, ...keys } }),
  );
}

/**
 * @param {string} type
 * @param {string} value
 */
export async function list(type, value) {
  return queryAll({
    TableName: "Shop",
    IndexName: "GSI1",
    KeyConditionExpression: "gsi1pk = :key",
    ExpressionAttributeValues: { ":key": listKey(type, value) },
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
