import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));
const TableName = "Users";

export const emailOf = async (userId, ConsistentRead) => (await db.get({ TableName, Key: { pk: `USER#${userId}` }, ConsistentRead })).Item.email;

export function move(userId, old, email, guarded) {
  const update = { UpdateExpression: "SET email = :new", ExpressionAttributeValues: { ":new": email } };
  const guard = guarded && { ConditionExpression: "email = :old", ExpressionAttributeValues: { ":new": email, ":old": old } };
  const TransactItems = [
    { Put: { TableName, Item: { pk: `EMAIL#${email}`, userId }, ConditionExpression: "attribute_not_exists(pk)" } },
    { Delete: { TableName, Key: { pk: `EMAIL#${old}` } } },
    { Update: { TableName, Key: { pk: `USER#${userId}` }, ...update, ...guard } },
  ];
  return db.transactWrite({ TransactItems }).then(() => true, (error) => {
    if (error.CancellationReasons?.some(({ Code }) => Code === "ConditionalCheckFailed")) return false;
    throw error;
  });
}

export async function changeEmail(userId, email) {
  const old = await emailOf(userId, true);
  return old === email || move(userId, old, email, false);
}
