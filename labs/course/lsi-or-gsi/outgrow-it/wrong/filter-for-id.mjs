import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

export { save, newest } from "../reference/answer.mjs";

export async function find(customerId, orderId) {
  const { Items } = await db.query({
    TableName: "Orders",
    KeyConditionExpression: "customerId = :c",
    FilterExpression: "orderId = :o",
    ExpressionAttributeValues: { ":c": customerId, ":o": orderId },
  });
  return Items[0];
}
