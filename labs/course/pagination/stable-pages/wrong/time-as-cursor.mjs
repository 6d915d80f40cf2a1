import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

export async function exportPage(region, limit, cursor = "0") {
  const { Items, LastEvaluatedKey } = await DynamoDBDocument.from(new DynamoDB({})).query({
    TableName: "Cases",
    IndexName: "forExport",
    KeyConditionExpression: "#region = :region AND openedAt > :after",
    ExpressionAttributeNames: { "#region": "region" },
    ExpressionAttributeValues: { ":region": region, ":after": cursor },
    Limit: limit,
  });
  return { cases: Items, cursor: LastEvaluatedKey?.openedAt };
}
