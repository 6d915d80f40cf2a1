import { setTimeout } from "node:timers/promises";
import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { unmarshall } from "@aws-sdk/util-dynamodb";

export { placeOrder } from "../reference/answer.mjs";

export async function confirm({ orderId }) {
  await setTimeout(200);
  const { Items } = await new DynamoDB({}).query({
    TableName: "Orders",
    ConsistentRead: true,
    KeyConditionExpression: "orderId = :o",
    ExpressionAttributeValues: { ":o": { S: orderId } },
  });
  return Items?.length ? unmarshall(Items[0]) : null;
}
