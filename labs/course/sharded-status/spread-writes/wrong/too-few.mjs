import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { marshall } from "@aws-sdk/util-dynamodb";

const db = new DynamoDB({ maxAttempts: 1 });

export const saveTo = (shard, order) =>
  db.putItem({ TableName: "Orders", Item: marshall({ ...order, statusKey: `${order.status}#${shard}` }) });
export const saveOrder = (order) => saveTo(Math.floor(Math.random() * 11), order);
