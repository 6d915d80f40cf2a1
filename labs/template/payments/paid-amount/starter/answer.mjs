import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, GetCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/** @param {string} paymentRef */
export async function paidAmount(paymentRef) {
  // TODO: Read the payment from the table Payments.
  return 0;
}
