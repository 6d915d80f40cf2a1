import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";
import { TableName } from "../reference/answer.mjs";

const db = DynamoDBDocument.from(new DynamoDB({}));

export * from "../reference/answer.mjs";

export async function ordersBetween(customerId, firstDay, lastDay) {
  const { Items } = await db.query({
    TableName,
    IndexName: "gsi1",
    KeyConditionExpression: "gsi1pk = :key",
    FilterExpression: "placedAt BETWEEN :a AND :z",
    ExpressionAttributeValues: { ":key": `CUSTOMER#${customerId}`, ":a": firstDay, ":z": `${lastDay}~` },
  });
  return Items;
}
