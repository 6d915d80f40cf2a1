import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument, paginateQuery } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

export async function myOrders(customerId, { status, warehouseId, minTotal }) {
  const tests = [["status", "=", status], ["warehouseId", "=", warehouseId], ["total", ">=", minTotal]].filter(([, , value]) => value);
  const pages = paginateQuery({ client: db }, {
    TableName: "Orders",
    KeyConditionExpression: "#c = :c",
    FilterExpression: tests.map(([name, test]) => `#${name} ${test} :${name}`).join(" AND ") || undefined,
    ExpressionAttributeNames: { "#c": "customerId", ...Object.fromEntries(tests.map(([name]) => [`#${name}`, name])) },
    ExpressionAttributeValues: { ":c": customerId, ...Object.fromEntries(tests.map(([name, , value]) => [`:${name}`, value])) },
  });
  const orders = [];
  for await (const page of pages) orders.push(...(page.Items ?? []));
  return orders;
}
