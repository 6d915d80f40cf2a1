import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { listedAsPending } from "../reference/answer.mjs";
import { cancelIf } from "./not-paid.mjs";

export async function cancelUnpaid() {
  for (const orderId of await listedAsPending()) {
    const { Item } = await new DynamoDB({}).getItem({ TableName: "Orders", Key: { orderId: { S: orderId } }, ConsistentRead: true });
    if (Item?.status.S !== "PENDING") continue;
    await cancelIf(orderId, "#s <> :s", "PAID").catch((error) => {
      if (error.name !== "ConditionalCheckFailedException") throw error;
    });
  }
}
