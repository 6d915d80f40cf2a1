import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  GetCommand,
  UpdateCommand,
  paginateQuery,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

export async function readFlag() {
  const Key = { id: "queue-reads" };
  const { Item } = await db.send(new GetCommand({ TableName: "Control", Key }));
  return Item?.index ?? "byStatus";
}

/**
 * @param {string} index
 * @param {string} warehouseId
 * @param {string} status
 */
export async function readFrom(index, warehouseId, status) {
  const [name, key] =
    index === "byQueue"
      ? ["queueKey", `${warehouseId}#${status}`]
      : ["statusKey", status];
  const input = {
    TableName: "Orders",
    IndexName: index,
    KeyConditionExpression: `${name} = :key`,
    ExpressionAttributeValues: { ":key": key },
  };
  const orders = [];
  for await (const page of paginateQuery({ client: db }, input)) {
    orders.push(...(page.Items ?? []));
  }
  return orders.filter((order) => order.warehouseId === warehouseId);
}

/** @type {Promise<string> | undefined} */
let flag;

/**
 * @param {string} warehouseId
 * @param {string} status
 */
export async function queue(warehouseId, status) {
  // TODO: This reads the flag only once. Follow its changes.
  flag ??= readFlag();
  return readFrom(await flag, warehouseId, status);
}

/**
 * @param {{ orderId: string, warehouseId: string }} order
 * @param {string} status
 */
export async function setStatus({ orderId, warehouseId }, status) {
  await db.send(new UpdateCommand({
    TableName: "Orders",
    Key: { orderId },
    // TODO: Keep the old index correct too.
    UpdateExpression: "SET #s = :status, queueKey = :key",
    ExpressionAttributeNames: { "#s": "status" },
    ExpressionAttributeValues: {
      ":status": status,
      ":key": `${warehouseId}#${status}`,
    },
  }));
}
