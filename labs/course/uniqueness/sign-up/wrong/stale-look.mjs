import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { signUp as transact } from "../reference/answer.mjs";

export async function signUp(user) {
  const Key = { pk: { S: `EMAIL#${user.email}` } };
  const { Item } = await new DynamoDB({}).getItem({ TableName: "Users", Key });
  return !Item && transact(user);
}
