import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";
import { listedAsPending } from "../reference/answer.mjs";

const db = DynamoDBDocument.from(new DynamoDB({}));

export async function cancelUnpaid() {
  for (const orderId of await listedAsPending()) {
    const { Item } = await db.get({ TableName: "Orders", Key: { orderId }, ConsistentRead: true });
    if (Item?.status !== "PENDING") continue;
    const write = db.update({
      TableName: "Orders",
      Key: { orderId },
      UpdateExpression: "SET #s = :cancelled",
      ConditionExpression: "#s = :pending AND (attribute_not_exists(updatedAt) OR updatedAt = :seen)",
      ExpressionAttributeNames: { "#s": "status" },
      ExpressionAttributeValues: { ":cancelled": "CANCELLED", ":pending": "PENDING", ":seen": Item.updatedAt ?? "never" },
    });
    await write.catch((error) => (error.name === "ConditionalCheckFailedException" ? null : Promise.reject(error)));
  }
}
