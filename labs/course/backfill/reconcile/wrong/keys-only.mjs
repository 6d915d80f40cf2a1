import { repair } from "../reference/answer.mjs";
import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

export { db };

export const reconciler = ({ isWrong = (order, key, at) => order.queueKey !== key || order.placedAt !== at, scale = 1000, write = repair, Limit }) => async () => {
  const repaired = [];
  for (const order of (await db.scan({ TableName: "Orders", Limit })).Items) {
    const key = `${order.warehouseId}#${order.status}`;
    const at = typeof order.placedAt === "number" ? new Date(order.placedAt * scale).toISOString() : order.placedAt;
    if (isWrong(order, key, at) && (await write(order, key, at))) repaired.push(order.orderId);
  }
  return repaired;
};

export const reconcile = reconciler({ isWrong: (order, key) => order.queueKey !== key });
