import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

export async function latestOrder(customerId) {
  const input = { TableName: "Orders", KeyConditionExpression: "customerId = :c", ExpressionAttributeValues: { ":c": customerId } };
  return (await DynamoDBDocument.from(new DynamoDB({})).query(input)).Items.at(-1);
}
