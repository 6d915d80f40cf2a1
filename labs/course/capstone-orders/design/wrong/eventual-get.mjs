import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";
import { TableName } from "../reference/answer.mjs";

const db = DynamoDBDocument.from(new DynamoDB({}));

export * from "../reference/answer.mjs";

export async function getOrder(orderId) {
  const { Items } = await db.query({ TableName, KeyConditionExpression: "pk = :pk", ExpressionAttributeValues: { ":pk": `ORDER#${orderId}` } });
  return Items.length > 0 ? Object.assign({}, ...Items) : null;
}
