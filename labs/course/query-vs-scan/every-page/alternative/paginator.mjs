import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, paginateQuery } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/**
 * @param {string} customerId
 * @returns {Promise<number>} the sum of the customer's orders, in cents
 */
export async function totalSpent(customerId) {
  const input = {
    TableName: "Orders",
    KeyConditionExpression: "customerId = :c",
    ExpressionAttributeValues: { ":c": customerId },
  };
  let sum = 0;
  for await (const page of paginateQuery({ client: db }, input)) {
    for (const order of page.Items ?? []) sum += order.total;
  }
  return sum;
}
