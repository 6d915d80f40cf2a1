import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, QueryCommand } from "@aws-sdk/lib-dynamodb";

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
  // TODO: repeat these two lines for every page.
  const page = await db.send(new QueryCommand(input));
  for (const order of page.Items ?? []) sum += order.total;
  return sum;
}
