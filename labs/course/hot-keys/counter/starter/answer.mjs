import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  PutCommand,
  UpdateCommand,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/** @param {{ saleId: string, sku: string, quantity: number }} sale */
export async function recordSale(sale) {
  const Put = { TableName: "Sales", Item: sale };
  const Update = {
    TableName: "Totals",
    Key: { sku: sale.sku },
    UpdateExpression: "ADD units :quantity",
    ExpressionAttributeValues: { ":quantity": sale.quantity },
  };
  // TODO: Do both writes or neither, and only for a new sale. Import
  // TransactWriteCommand for this.
  await db.send(new PutCommand(Put));
  await db.send(new UpdateCommand(Update));
}
