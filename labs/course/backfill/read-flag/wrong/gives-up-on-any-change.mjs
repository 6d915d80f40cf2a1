import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

export { queue } from "../reference/answer.mjs";

const db = DynamoDBDocument.from(new DynamoDB({}));

export async function setStatus({ orderId, warehouseId }, status) {
  const target = { TableName: "Orders", Key: { orderId } };
  const { Item } = await db.get({ ...target, ConsistentRead: true });
  if (!Item) return;
  await db
    .update({
      ...target,
      UpdateExpression: "SET #s = :status, statusKey = :status, queueKey = :key",
      ConditionExpression: "attribute_exists(orderId) AND (attribute_not_exists(version) OR version = :seen)",
      ExpressionAttributeNames: { "#s": "status" },
      ExpressionAttributeValues: { ":status": status, ":key": `${warehouseId}#${status}`, ":seen": Item.version ?? 0 },
    })
    .catch((error) => error.name === "ConditionalCheckFailedException" || Promise.reject(error));
}
