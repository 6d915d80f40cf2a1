import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, GetCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/** @param {string} paymentRef */
export async function paidAmount(paymentRef) {
  const { Item } = await db.send(
    new GetCommand({ TableName: "Payments", Key: { paymentRef } }),
  );
  return Item?.amount ?? 0;
}
