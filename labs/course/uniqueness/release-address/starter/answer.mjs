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

/** @param {string} userId */
export async function closeAccount(userId) {
  const Key = { pk: `USER#${userId}` };
  // TODO: delete the sentinel too, even if the address is changing.
  const { Item } = await db.send(new GetCommand({ TableName, Key }));
  if (!Item) return;

  const account = { TableName, Key };
  await commit([{ Delete: account }]);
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
