import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { marshall } from "@aws-sdk/util-dynamodb";

const db = new DynamoDB({});
let turn = 0;

export const saveTo = (shard, order) =>
  db.putItem({ TableName: "Orders", Item: marshall({ ...order, statusKey: `${order.status}#${shard}` }) });
export const saveOrder = (order) => saveTo(turn++ % 24, order);
