import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));
const TableName = "Orders";

export async function placeAs(orderId, key, cart) {
  const pk = `REQUEST#${cart.customerId}#${key}`;
  const sentinel = { TableName, Item: { pk, orderId }, ConditionExpression: "attribute_not_exists(pk)" };
  const order = { TableName, Item: { ...cart, pk: `ORDER#${orderId}` } };
  await db.transactWrite({ TransactItems: [{ Put: sentinel }, { Put: order }] }).catch((error) => {
    if (error.CancellationReasons?.[0].Code !== "ConditionalCheckFailed") throw error;
  });
  return (await db.get({ TableName, Key: { pk }, ConsistentRead: true })).Item.orderId;
}

export const placeOrder = (key, cart) => placeAs(`${cart.customerId}.${Date.now()}`, key, cart);
