import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));
const TableName = "Orders";

export async function placeOrder(key, { customerId, total }) {
  const orderId = `${customerId}.${key}`;
  await db.update({
    TableName,
    Key: { pk: `ORDER#${orderId}` },
    UpdateExpression: "SET customerId = :c, #total = :t",
    ExpressionAttributeNames: { "#total": "total" },
    ExpressionAttributeValues: { ":c": customerId, ":t": total },
  });
  return orderId;
}
