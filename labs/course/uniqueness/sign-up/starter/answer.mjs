import {
  DynamoDBClient,
  TransactionCanceledException,
} from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  PutCommand,
  TransactWriteCommand,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));
const TableName = "Users";

/**
 * @param {{ userId: string, email: string }} user
 * @returns {Promise<boolean>} false if the address is taken
 */
export async function signUp({ userId, email }) {
  const sentinel = {
    TableName,
    Item: { pk: `EMAIL#${email}`, userId },
    ConditionExpression: "attribute_not_exists(pk)",
  };
  const account = { TableName, Item: { pk: `USER#${userId}`, email } };

  // TODO: write both items, or neither.
  if (!(await commit([{ Put: sentinel }]))) return false;
  await db.send(new PutCommand(account));
  return true;
}

/**
 * Makes all the writes or none.
 * @param {object[]} TransactItems
 * @returns {Promise<boolean>} false if a condition failed
 */
async function commit(TransactItems) {
  try {
    await db.send(new TransactWriteCommand({ TransactItems }));
    return true;
  } catch (error) {
    if (!(error instanceof TransactionCanceledException)) throw error;
    const codes = error.CancellationReasons?.map((reason) => reason.Code);
    if (codes?.includes("ConditionalCheckFailed")) return false;
    throw error;
  }
}
