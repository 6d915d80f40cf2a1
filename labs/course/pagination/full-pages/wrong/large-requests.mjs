import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

const encode = (key) => Buffer.from(JSON.stringify(key)).toString("base64url");
const decode = (text) => JSON.parse(Buffer.from(text, "base64url").toString());

export async function urgentPage(region, limit, cursor) {
  const cases = [];
  let start = cursor ? decode(cursor) : undefined;
  do {
    const { Items = [], LastEvaluatedKey } = await db.query({
      TableName: "Cases",
      IndexName: "byRegion",
      KeyConditionExpression: "#region = :region",
      FilterExpression: "urgent = :yes",
      ExpressionAttributeNames: { "#region": "region" },
      ExpressionAttributeValues: { ":region": region, ":yes": true },
      ExclusiveStartKey: start,
      Limit: limit - cases.length,
    });
    cases.push(...Items);
    start = LastEvaluatedKey;
  } while (start && cases.length < limit);
  return { cases: cases.slice(0, limit), cursor: start && encode(start) };
}
