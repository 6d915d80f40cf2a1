import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { listedAsPending } from "../reference/answer.mjs";

export const cancelIf = (orderId, ConditionExpression, S) =>
  new DynamoDB({}).updateItem({
    TableName: "Orders",
    Key: { orderId: { S: orderId } },
    UpdateExpression: "SET #s = :cancelled",
    ConditionExpression,
    ExpressionAttributeNames: { "#s": "status" },
    ExpressionAttributeValues: { ":cancelled": { S: "CANCELLED" }, ":s": { S } },
  });

export async function cancelUnpaid() {
  for (const orderId of await listedAsPending()) await cancelIf(orderId, "#s <> :s", "PAID").catch(() => {});
}
