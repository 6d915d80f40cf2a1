// The rest of the shop, which changes orders while the learner's code runs.
import { ConditionalCheckFailedException, DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

/** @param {Record<string, unknown>} order */
export async function place(order) {
  await db.put({ TableName: "Orders", Item: order });
}

/**
 * @param {string} orderId
 * @param {string} note
 */
export async function annotate(orderId, note) {
  await db.update({
    TableName: "Orders",
    Key: { orderId },
    UpdateExpression: "SET note = :note, updatedAt = :now",
    ExpressionAttributeValues: { ":note": note, ":now": new Date().toISOString() },
  });
}

/** @param {string} orderId */
export async function erase(orderId) {
  await db.delete({ TableName: "Orders", Key: { orderId } });
}

/**
 * @param {string} orderId
 * @param {string} from
 * @param {string} to
 * @returns {Promise<boolean>} whether the order still had the status `from`
 */
export async function move(orderId, from, to) {
  try {
    await db.update({
      TableName: "Orders",
      Key: { orderId },
      UpdateExpression: "SET #status = :to",
      ConditionExpression: "#status = :from",
      ExpressionAttributeNames: { "#status": "status" },
      ExpressionAttributeValues: { ":from": from, ":to": to },
    });
    return true;
  } catch (error) {
    if (error instanceof ConditionalCheckFailedException) return false;
    throw error;
  }
}
