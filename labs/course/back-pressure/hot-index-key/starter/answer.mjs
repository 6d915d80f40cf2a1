import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, PutCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({ maxAttempts: 1 }));

/** @param {{ orderId: string, courier?: string, coupon?: string }} order */
export async function saveOrder(order) {
  // TODO: One of these two default values is a hot key.
  const courier = order.courier ?? "UNASSIGNED";
  const coupon = order.coupon ?? "NONE";
  await db.send(
    new PutCommand({
      TableName: "Orders",
      Item: { ...order, courier, coupon },
    }),
  );
}
