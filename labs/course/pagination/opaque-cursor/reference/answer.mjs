import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, QueryCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/** @param {object} key */
const encode = (key) => Buffer.from(JSON.stringify(key)).toString("base64url");
/** @param {string} text */
const decode = (text) => JSON.parse(Buffer.from(text, "base64url").toString());

/**
 * @param {string} region
 * @param {number} limit
 * @param {string} [cursor]
 */
export async function casePage(region, limit, cursor) {
  const { Items, LastEvaluatedKey } = await db.send(
    new QueryCommand({
      TableName: "Cases",
      IndexName: "byRegion",
      KeyConditionExpression: "#region = :region",
      ExpressionAttributeNames: { "#region": "region" },
      ExpressionAttributeValues: { ":region": region },
      ExclusiveStartKey: cursor ? decode(cursor) : undefined,
      Limit: limit,
    }),
  );
  return { cases: Items, cursor: LastEvaluatedKey && encode(LastEvaluatedKey) };
}
