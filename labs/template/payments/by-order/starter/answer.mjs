import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument, paginateScan } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

/** @param {string} orderId */
export async function paymentsOf(orderId) {
  const pages = paginateScan({ client: db }, {
    TableName: "Payments",
    FilterExpression: "orderId = :o",
    ExpressionAttributeValues: { ":o": orderId },
  });
  const payments = [];
  for await (const page of pages) payments.push(...(page.Items ?? []));
  return payments;
}
