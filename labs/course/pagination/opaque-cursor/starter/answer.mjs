import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, QueryCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/**
 * @param {string} region
 * @param {number} limit
 * @param {string} [cursor]
 */
export async function casePage(region, limit, cursor) {
  // TODO: make the cursor from the whole LastEvaluatedKey.
  const { Items, LastEvaluatedKey } = await db.send(
    new QueryCommand({
      TableName: "Cases",
      IndexName: "byRegion",
      KeyConditionExpression: "#region = :region AND openedAt > :after",
      ExpressionAttributeNames: { "#region": "region" },
      ExpressionAttributeValues: { ":region": region, ":after": cursor ?? "0" },
      Limit: limit,
    }),
  );
  return { cases: Items, cursor: LastEvaluatedKey?.openedAt };
}
