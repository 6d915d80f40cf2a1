import {
  DynamoDBClient,
  TransactionCanceledException,
} from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  GetCommand,
  TransactWriteCommand,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));
const TableName = "Users";

/**
 * @param {string} userId
 * @param {string} email
 * @returns {Promise<boolean>}
 */
export async function changeEmail(userId, email) {
  const Key = { pk: `USER#${userId}` };
  // TODO: this read can be stale, and the address can change after it.
  const { Item } = await db.send(new GetCommand({ TableName, Key }));
  const old = Item?.email;

  const claim = {
    TableName,
    Item: { pk: `EMAIL#${email}`, userId },
    ConditionExpression: "attribute_not_exists(pk)",
  };
  const release = { TableName, Key: { pk: `EMAIL#${old}` } };
  const account = {
    TableName,
    Key,
    UpdateExpression: "SET email = :new",
    ExpressionAttributeValues: { ":new": email },
  };
  return commit([{ Put: claim }, { Delete: release }, { Update: account }]);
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
