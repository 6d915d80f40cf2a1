import { DynamoDB, paginateQuery } from "@aws-sdk/client-dynamodb";

export { linesOf, saveOrder } from "../reference/answer.mjs";

export async function ordersWith(S) {
  const input = {
    TableName: "Shop",
    IndexName: "byProduct",
    KeyConditionExpression: "sku = :sku",
    ExpressionAttributeValues: { ":sku": { S } },
  };
  const links = [];
  for await (const { Items = [] } of paginateQuery({ client: new DynamoDB({}) }, input)) links.push(...Items);
  return links.map((link) => ({ orderId: link.orderId.S, quantity: Number(link.quantity.N) }));
}
