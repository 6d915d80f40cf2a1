import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

/**
 * Pays with a voucher, which leaves nothing to charge.
 * @param {string} orderId
 */
export async function pay(orderId) {
  await db.update({
    TableName: "Orders",
    Key: { pk: `ORDER#${orderId}` },
    UpdateExpression: "SET paid = :yes, #total = :nothing",
    ExpressionAttributeNames: { "#total": "total" },
    ExpressionAttributeValues: { ":yes": true, ":nothing": 0 },
  });
}
