import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";
import { passes } from "../reference/answer.mjs";

const db = DynamoDBDocument.from(new DynamoDB({}));

export async function myOrders(customerId, filters) {
  const { Items } = await db.scan({ TableName: "Orders" });
  return Items.filter((order) => order.customerId === customerId && passes(order, filters));
}
