import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument, paginateQuery } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

/** @param {string} orderId */
export async function paymentsOf(orderId) {
  const pages = paginateQuery({ client: db }, {
    TableName: "Payments",
    IndexName: "byOrder",
    KeyConditionExpression: "orderId = :o",
    ExpressionAttributeValues: { ":o": orderId },
  });
  const payments = [];
  for await (const page of pages) payments.push(...(page.Items ?? []));
  return payments;
}
