import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

export async function getOrders(ids, pause = 50) {
  const Keys = ids.map((orderId) => ({ orderId }));
  const reply = await db.batchGet({ RequestItems: { Orders: { Keys, ConsistentRead: true } } });
  const left = (reply.UnprocessedKeys?.Orders?.Keys ?? []).map((key) => key.orderId);
  if (left.length === 0) return reply.Responses.Orders;
  await new Promise((resolve) => setTimeout(resolve, pause));
  return [...reply.Responses.Orders, ...(await getOrders(left, pause * 2))];
}
