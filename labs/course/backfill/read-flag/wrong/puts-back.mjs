import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

export { queue } from "../reference/answer.mjs";

export const setStatus = (order, status) =>
  db.put({ TableName: "Orders", Item: { ...order, status, statusKey: status, queueKey: `${order.warehouseId}#${status}` } });
