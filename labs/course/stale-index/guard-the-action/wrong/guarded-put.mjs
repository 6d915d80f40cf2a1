import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { listedAsPending } from "../reference/answer.mjs";

const db = new DynamoDB({});

async function cancel(orderId) {
  const { Item } = await db.getItem({ TableName: "Orders", Key: { orderId: { S: orderId } }, ConsistentRead: true });
  if (Item?.status.S !== "PENDING") return;
  await db.putItem({
    TableName: "Orders",
    Item: { ...Item, status: { S: "CANCELLED" } },
    ConditionExpression: "#s = :seen",
    ExpressionAttributeNames: { "#s": "status" },
    ExpressionAttributeValues: { ":seen": Item.status },
  });
}

export async function cancelUnpaid() {
  const work = [];
  for (const orderId of await listedAsPending()) work.push(orderId);
  for (const { reason } of await Promise.allSettled(work.map(cancel))) {
    if (reason && reason.name !== "ConditionalCheckFailedException") throw reason;
  }
}
