import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));
const TableName = "Users";

export async function changeEmail(userId, email, attempts = 3) {
  const pk = `USER#${userId}`;
  const { Item } = await db.get({ TableName, Key: { pk }, ConsistentRead: true });
  if (Item.email === email) return true;
  const mine = { ConditionExpression: "userId = :me", ExpressionAttributeValues: { ":me": userId } };
  const TransactItems = [
    { Put: { TableName, Item: { pk: `EMAIL#${email}`, userId }, ConditionExpression: "attribute_not_exists(pk)" } },
    { Delete: { TableName, Key: { pk: `EMAIL#${Item.email}` }, ...mine } },
    { Update: { TableName, Key: { pk }, UpdateExpression: "SET email = :new", ExpressionAttributeValues: { ":new": email } } },
  ];
  return db.transactWrite({ TransactItems }).then(() => true, (error) => {
    if (!error.CancellationReasons?.some(({ Code }) => Code === "ConditionalCheckFailed")) throw error;
    return attempts > 1 && changeEmail(userId, email, attempts - 1);
  });
}
