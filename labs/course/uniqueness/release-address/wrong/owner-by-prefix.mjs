import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));
const TableName = "Users";

export async function closeAccount(userId) {
  const Key = { pk: `USER#${userId}` };
  const { Item } = await db.get({ TableName, Key, ConsistentRead: true });
  if (!Item) return;
  const mine = { ConditionExpression: "begins_with(userId, :me)", ExpressionAttributeValues: { ":me": userId } };
  const TransactItems = [{ Delete: { TableName, Key } }, { Delete: { TableName, Key: { pk: `EMAIL#${Item.email}` }, ...mine } }];
  await db.transactWrite({ TransactItems }).catch((error) => {
    if (!error.CancellationReasons?.some(({ Code }) => Code === "ConditionalCheckFailed")) throw error;
    return closeAccount(userId);
  });
}
