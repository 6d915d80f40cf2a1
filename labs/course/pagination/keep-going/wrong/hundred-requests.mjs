import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

export async function urgentCases(region) {
  const cases = [];
  let start;
  let requests = 0;
  do {
    const { Items = [], LastEvaluatedKey } = await db.query({
      TableName: "Cases",
      IndexName: "byRegion",
      KeyConditionExpression: "#region = :region",
      FilterExpression: "urgent = :yes",
      ExpressionAttributeNames: { "#region": "region" },
      ExpressionAttributeValues: { ":region": region, ":yes": true },
      ExclusiveStartKey: start,
      Limit: 10,
    });
    cases.push(...Items);
    start = LastEvaluatedKey;
  } while (start && ++requests < 100);
  return cases;
}
