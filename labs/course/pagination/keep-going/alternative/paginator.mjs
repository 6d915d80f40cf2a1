import { DynamoDBClient, paginateQuery } from "@aws-sdk/client-dynamodb";
import { unmarshall } from "@aws-sdk/util-dynamodb";

export async function urgentCases(S) {
  const input = {
    TableName: "Cases",
    IndexName: "byRegion",
    KeyConditionExpression: "#r = :r",
    ExpressionAttributeNames: { "#r": "region" },
    ExpressionAttributeValues: { ":r": { S } },
  };
  const all = [];
  for await (const { Items = [] } of paginateQuery({ client: new DynamoDBClient({}), pageSize: 8 }, input)) all.push(...Items);
  return all.map((item) => unmarshall(item)).filter((item) => item.urgent);
}
