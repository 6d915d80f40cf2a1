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
const TableName = "Orders";

/**
 * @param {string} key the same on every try of one press
 * @param {{ customerId: string, total: number }} cart may have more attributes
 * @returns {Promise<string>} the order's id
 */
export async function placeOrder(key, cart) {
  const orderId = crypto.randomUUID();
  const order = { TableName, Item: { ...cart, pk: `ORDER#${orderId}` } };
  const pk = `REQUEST#${cart.customerId}#${key}`;
  const sentinel = {
    TableName,
    Item: { pk, orderId },
    ConditionExpression: "attribute_not_exists(pk)",
  };
  if (await commit([{ Put: sentinel }, { Put: order }])) return orderId;

  const first = await db.send(
    new GetCommand({ TableName, Key: { pk }, ConsistentRead: true }),
  );
  if (!first.Item) throw new Error(`${pk} has been deleted`);
  return first.Item.orderId;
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
