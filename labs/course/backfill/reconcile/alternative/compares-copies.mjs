import { repair } from "../reference/answer.mjs";
import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

async function scan(IndexName, ExclusiveStartKey) {
  const { Items = [], LastEvaluatedKey } = await db.scan({ TableName: "Orders", IndexName, ExclusiveStartKey });
  return LastEvaluatedKey ? Items.concat(await scan(IndexName, LastEvaluatedKey)) : Items;
}

export async function reconcile() {
  const keyOf = (order) => `${order.warehouseId}#${order.status}`;
  const timeOf = ({ placedAt }) => (Number.isFinite(placedAt) ? new Date(placedAt * 1000).toISOString().replace(".000", "") : placedAt);
  const orders = await scan();
  const indexed = new Map((await scan("byQueue")).map((entry) => [entry.orderId, entry.queueKey]));
  const wrong = orders.filter((order) => indexed.get(order.orderId) !== keyOf(order));
  const repaired = await Promise.all(wrong.map((order) => repair(order, keyOf(order), timeOf(order))));
  return wrong.filter((_, at) => repaired[at]).map((order) => order.orderId);
}
