import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  TransactWriteCommand,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/** @param {{ saleId: string, sku: string, quantity: number }} sale */
export async function recordSale(sale) {
  const Put = {
    TableName: "Sales",
    Item: sale,
    ConditionExpression: "attribute_not_exists(saleId)",
  };
  const Update = {
    TableName: "Totals",
    Key: { sku: sale.sku },
    UpdateExpression: "ADD units :quantity",
    ExpressionAttributeValues: { ":quantity": sale.quantity },
  };
  try {
    await db.send(
      new TransactWriteCommand({ TransactItems: [{ Put }, { Update }] }),
    );
  } catch (/** @type {any} */ error) {
    const code = error.CancellationReasons?.[0].Code;
    if (code !== "ConditionalCheckFailed") throw error;
  }
}
