import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, GetCommand, PutCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

export async function confirm(order) {
  await db.send(new PutCommand({ TableName: "Orders", Item: order }));
  const { Item } = await db.send(new GetCommand({ TableName: "Orders", Key: { orderId: order.orderId } }));
  console.log("found", Item);
  return Item?.total;
}
