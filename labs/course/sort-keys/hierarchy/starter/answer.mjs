import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument, paginateQuery } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));
const TableName = "Warehouses";

/** @param {Record<string, string>} bin */
export async function saveBin(bin) {
  const sk = [bin.aisle, bin.shelf, bin.bin].join("#");
  await db.put({ TableName, Item: { ...bin, pk: bin.warehouseId, sk } });
}

/** @param {Record<string, string>} worker */
export async function saveWorker(worker) {
  const sk = worker.badge;
  await db.put({ TableName, Item: { ...worker, pk: worker.warehouseId, sk } });
}

/**
 * @param {string} warehouseId
 * @param {string[]} path
 */
export async function binsIn(warehouseId, path) {
  const prefix = path.join("#");
  const input = {
    TableName,
    KeyConditionExpression: "pk = :w AND begins_with(sk, :prefix)",
    ExpressionAttributeValues: { ":w": warehouseId, ":prefix": prefix },
  };
  const bins = [];
  for await (const page of paginateQuery({ client: db }, input)) {
    bins.push(...(page.Items ?? []));
  }
  return bins;
}
