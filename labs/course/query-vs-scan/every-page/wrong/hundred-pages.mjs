import { DynamoDBClient, paginateQuery } from "@aws-sdk/client-dynamodb";

export async function totalSpent(customerId) {
  const input = { TableName: "Orders", KeyConditionExpression: "customerId = :c", ExpressionAttributeValues: { ":c": { S: customerId } } };
  let sum = 0;
  let pages = 0;
  for await (const { Items } of paginateQuery({ client: new DynamoDBClient({}) }, input)) {
    for (const order of Items) sum += Number(order.total.N);
    if (++pages === 100) break;
  }
  return sum;
}
