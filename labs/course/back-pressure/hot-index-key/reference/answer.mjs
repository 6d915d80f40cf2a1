import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, PutCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({ maxAttempts: 1 }));

/** @param {{ orderId: string, courier?: string, coupon?: string }} order */
export async function saveOrder(order) {
  const courier = order.courier ?? "UNASSIGNED";
  // An order without a coupon has no key in byCoupon, and so no entry.
  await db.send(
    new PutCommand({ TableName: "Orders", Item: { ...order, courier } }),
  );
}
