import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  UpdateCommand,
  paginateScan,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/** @param {Record<string, any>} order */
async function giveKey({ orderId, warehouseId, status }) {
  await db.send(new UpdateCommand({
    TableName: "Orders",
    Key: { orderId },
    // TODO: Write only if that is still safe for this order.
    UpdateExpression: "SET queueKey = :key",
    ExpressionAttributeValues: { ":key": `${warehouseId}#${status}` },
  }));
}

/**
 * @param {number} segment
 * @param {number} total
 */
export async function backfill(segment, total) {
  console.log(`segment ${segment} of ${total}`);
  // TODO: Read only this worker's segment.
  const input = { TableName: "Orders", Limit: 10 };
  for await (const page of paginateScan({ client: db }, input)) {
    for (const order of page.Items ?? []) await giveKey(order);
  }
}
