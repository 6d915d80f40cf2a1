import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));
const TableName = "Users";

/** @typedef {{ userId: string, email: string }} User */

/** @param {User} user */
export async function checkIndexThenPut({ userId, email }) {
  const { Count } = await db.query({
    TableName,
    IndexName: "byEmail",
    KeyConditionExpression: "email = :e",
    ExpressionAttributeValues: { ":e": email },
  });
  if (Count) return false;
  await db.put({
    TableName,
    Item: { pk: `USER#${userId}`, email },
    ConditionExpression: "attribute_not_exists(email)",
  });
  return true;
}

/** @param {User} user */
export async function checkTableThenPut({ userId, email }) {
  const { Count } = await db.scan({
    TableName,
    ConsistentRead: true,
    FilterExpression: "email = :e",
    ExpressionAttributeValues: { ":e": email },
  });
  if (Count) return false;
  await db.put({ TableName, Item: { pk: `USER#${userId}`, email } });
  return true;
}

/** @param {Record<string, string>} Item */
const create = (Item) => ({ Put: { TableName, Item, ConditionExpression: "attribute_not_exists(pk)" } });

/** @param {object[]} TransactItems */
const commit = (TransactItems) =>
  db.transactWrite({ TransactItems }).then(
    () => true,
    (error) => (error.name === "TransactionCanceledException" ? false : Promise.reject(error)),
  );

/** @param {User} user */
export const signUp = ({ userId, email }) =>
  commit([create({ pk: `EMAIL#${email}`, userId }), create({ pk: `USER#${userId}`, email })]);

/**
 * @param {User} user
 * @param {string} to
 */
export const move = ({ userId, email }, to) =>
  commit([
    create({ pk: `EMAIL#${to}`, userId }),
    { Delete: { TableName, Key: { pk: `EMAIL#${email}` } } },
    {
      Update: {
        TableName,
        Key: { pk: `USER#${userId}` },
        UpdateExpression: "SET email = :new",
        ConditionExpression: "email = :old",
        ExpressionAttributeValues: { ":old": email, ":new": to },
      },
    },
  ]);

/** @param {User} user */
export const close = ({ userId, email }) =>
  commit([
    { Delete: { TableName, Key: { pk: `USER#${userId}` }, ConditionExpression: "attribute_exists(pk)" } },
    { Delete: { TableName, Key: { pk: `EMAIL#${email}` } } },
  ]);

/**
 * @param {string} userId
 * @param {string} name
 */
export const rename = (userId, name) =>
  db.update({
    TableName,
    Key: { pk: `USER#${userId}` },
    UpdateExpression: "SET #name = :name, updatedAt = :now",
    ExpressionAttributeNames: { "#name": "name" },
    ExpressionAttributeValues: { ":name": name, ":now": "2027-04-15T09:30:00Z" },
  });
