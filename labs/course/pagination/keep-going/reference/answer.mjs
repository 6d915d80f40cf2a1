import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, QueryCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/** @param {string} region */
export async function urgentCases(region) {
  const cases = [];
  /** @type {Record<string, any> | undefined} */
  let start;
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
  } while (start);
  return cases;
}
