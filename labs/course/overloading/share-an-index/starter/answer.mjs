import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  PutCommand,
  paginateQuery,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/**
 * @param {string} type
 * @param {Record<string, string>} record has id, name, and country or category
 */
export async function save(type, record) {
  const value = record.country ?? record.category;
  const keys = {
    pk: `${type}#${record.id}`,
    // TODO: Give each type its own keys, here and in list.
    gsi1pk: value,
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
  console.log("listing", type, value);
  return queryAll({
    TableName: "Shop",
    IndexName: "GSI1",
    KeyConditionExpression: "gsi1pk = :key",
    ExpressionAttributeValues: { ":key": value },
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
