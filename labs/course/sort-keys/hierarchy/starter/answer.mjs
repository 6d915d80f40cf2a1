import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  PutCommand,
  QueryCommand,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));
const TableName = "Warehouses";

/** @param {Record<string, string>} bin */
export async function saveBin(bin) {
  // TODO: keep the keys of bins and workers apart.
  const sk = [bin.aisle, bin.shelf, bin.bin].join("#");
  await db.send(
    new PutCommand({ TableName, Item: { ...bin, pk: bin.warehouseId, sk } }),
  );
}

/** @param {Record<string, string>} worker */
export async function saveWorker(worker) {
  const sk = worker.badge;
  await db.send(
    new PutCommand({
      TableName,
      Item: { ...worker, pk: worker.warehouseId, sk },
    }),
  );
}

/**
 * @param {string} warehouseId
 * @param {string[]} path
 */
export async function binsIn(warehouseId, path) {
  // TODO: match only the bins under this path.
  const prefix = path.join("#");
  const input = {
    TableName,
    KeyConditionExpression: "pk = :w AND begins_with(sk, :prefix)",
    ExpressionAttributeValues: { ":w": warehouseId, ":prefix": prefix },
  };
  const bins = [];
  /** @type {Record<string, any> | undefined} */
  let start;
  do {
    const page = await db.send(
      new QueryCommand({ ...input, ExclusiveStartKey: start }),
    );
    bins.push(...(page.Items ?? []));
    start = page.LastEvaluatedKey;
  } while (start);
  return bins;
}
