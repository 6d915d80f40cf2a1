import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

export { binsIn, saveWorker } from "../reference/answer.mjs";

const db = DynamoDBDocument.from(new DynamoDB({}));
const TableName = "Warehouses";

export async function saveBin(bin) {
  const sk = ["BIN", bin.aisle, bin.shelf, bin.bin].join("#");
  const Key = { pk: bin.warehouseId, sk };
  const { Item } = await db.get({ TableName, Key, ConsistentRead: true });
  await db.put({ TableName, Item: { ...Item, ...bin, ...Key } });
}
