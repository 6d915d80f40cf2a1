import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, paginateQuery } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/**
 * @param {string} tenantId
 * @param {string} region
 * @param {number} least
 */
export async function urgent(tenantId, region, least) {
  const queries = ["OPEN", "IN_REVIEW", "CLOSED"].map((status) =>
    queryAll({
      TableName: "Cases",
      IndexName: "byQueue",
      KeyConditionExpression:
        "tenantId = :tenant AND #region = :region" +
        " AND #status = :status AND priority >= :least",
      ExpressionAttributeNames: { "#region": "region", "#status": "status" },
      ExpressionAttributeValues: {
        ":tenant": tenantId,
        ":region": region,
        ":status": status,
        ":least": least,
      },
    }),
  );
  const cases = (await Promise.all(queries)).flat();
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
