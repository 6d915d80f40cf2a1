import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

export async function urgent(tenantId, region, least) {
  const cases = [];
  for (const status of ["CLOSED", "IN_REVIEW", "OPEN"]) {
    let ExclusiveStartKey;
    do {
      const page = await db.query({
        TableName: "Cases",
        IndexName: "byQueue",
        KeyConditionExpression: "tenantId = :t AND #r = :r AND #s = :s AND priority > :p",
        ExpressionAttributeNames: { "#r": "region", "#s": "status" },
        ExpressionAttributeValues: { ":t": tenantId, ":r": region, ":s": status, ":p": least - 1 },
        ExclusiveStartKey,
      });
      cases.push(...(page.Items ?? []));
      ExclusiveStartKey = page.LastEvaluatedKey;
    } while (ExclusiveStartKey);
  }
  return cases.sort((a, b) => a.priority - b.priority).reverse();
}
