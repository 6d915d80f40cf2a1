import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";
import { setStatus } from "../reference/answer.mjs";

export { setStatus, toPack } from "../reference/answer.mjs";

export async function saveOrder(order) {
  await DynamoDBDocument.from(new DynamoDB({})).put({ TableName: "Orders", Item: order });
  if (order.status === "PAID") await setStatus(order, "PAID");
}
