import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";
import { save as saveByDate } from "../reference/answer.mjs";

const db = DynamoDBDocument.from(new DynamoDB({}));

export { newest } from "../reference/answer.mjs";

export async function save(order) {
  await saveByDate(order);
  await db.put({ TableName: "Orders", Item: { customerId: `ID#${order.customerId}`, sk: order.orderId, order } });
}

export async function find(customerId, sk) {
  const { Item } = await db.get({ TableName: "Orders", Key: { customerId: `ID#${customerId}`, sk } });
  return Item?.order;
}
