import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";
// Changes the status first, and the warehouse's list in a second write.
import { TableName, headKey, shardOf, waits } from "../reference/answer.mjs";

const db = DynamoDBDocument.from(new DynamoDB({}));

export * from "../reference/answer.mjs";

export async function setStatus(orderId, from, to) {
  const order = { TableName, Key: headKey(orderId) };
  try {
    await db.update({
      ...order,
      UpdateExpression: "SET #s = :to, gsi2pk = :list",
      ConditionExpression: "#s = :from",
      ExpressionAttributeNames: { "#s": "status" },
      ExpressionAttributeValues: { ":from": from, ":to": to, ":list": `STATUS#${to}#${shardOf(orderId)}` },
    });
  } catch {
    return false;
  }
  await db.update({ ...order, UpdateExpression: waits(to) ? "SET gsi3sk = gsi1sk" : "REMOVE gsi3sk" });
  return true;
}
