import { emailOf, move } from "./strong-read-only.mjs";
import { DynamoDB } from "@aws-sdk/client-dynamodb";

export async function changeEmail(userId, email) {
  const old = await emailOf(userId, true);
  if (old !== email && !(await move(userId, old, email, true))) return false;
  await new DynamoDB({}).putItem({ TableName: "Users", Item: { pk: { S: `USER#${userId}` }, email: { S: email } } });
  return true;
}
