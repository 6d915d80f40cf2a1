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
export async function urgentPage(region, limit, cursor) {
  const cases = [];
  let start = cursor ? decode(cursor) : undefined;
  do {
    const { Items = [], LastEvaluatedKey } = await db.send(
      new QueryCommand({
        TableName: "Cases",
        IndexName: "byRegion",
        KeyConditionExpression: "#region = :region",
        FilterExpression: "urgent = :yes",
        ExpressionAttributeNames: { "#region": "region" },
        ExpressionAttributeValues: { ":region": region, ":yes": true },
        ExclusiveStartKey: start,
        Limit: 10,
      }),
    );
    cases.push(...Items);
    start = LastEvaluatedKey;
  } while (start && cases.length < limit);
  // TODO: continue after the last case that this page returns.
  return { cases: cases.slice(0, limit), cursor: start && encode(start) };
}
