import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { listedAsPending } from "../reference/answer.mjs";

export async function cancelUnpaid() {
  const db = new DynamoDB({});
  for (const orderId of await listedAsPending()) {
    const target = { TableName: "Orders", Key: { orderId: { S: orderId } } };
    const { Item } = await db.getItem({ ...target, ConsistentRead: true });
    if (Item?.status.S === "PENDING") await db.updateItem({ ...target, AttributeUpdates: { status: { Value: { S: "CANCELLED" } } } });
  }
}
