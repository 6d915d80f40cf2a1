import {
  ConditionalCheckFailedException,
  DynamoDBClient,
} from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  QueryCommand,
  UpdateCommand,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

export async function cancelUnpaid() {
  for (const orderId of await listedAsPending()) await cancel(orderId);
}

/** @returns {Promise<string[]>} ids that may or may not still be PENDING */
export async function listedAsPending() {
  const pending = {
    TableName: "Orders",
    IndexName: "byStatus",
    KeyConditionExpression: "#status = :pending",
    ExpressionAttributeNames: { "#status": "status" },
    ExpressionAttributeValues: { ":pending": "PENDING" },
  };
  const ids = [];
  /** @type {Record<string, any> | undefined} */
  let start;
  do {
    const page = await db.send(
      new QueryCommand({ ...pending, ExclusiveStartKey: start }),
    );
    for (const entry of page.Items ?? []) ids.push(entry.orderId);
    start = page.LastEvaluatedKey;
  } while (start);
  return ids;
}

/** @param {string} orderId */
async function cancel(orderId) {
  try {
    await db.send(
      new UpdateCommand({
        TableName: "Orders",
        Key: { orderId },
        UpdateExpression: "SET #status = :cancelled",
        ConditionExpression: "#status = :pending",
        ExpressionAttributeNames: { "#status": "status" },
        ExpressionAttributeValues: {
          ":cancelled": "CANCELLED",
          ":pending": "PENDING",
        },
      }),
    );
  } catch (error) {
    // The entry was stale, so there is nothing to do.
    if (!(error instanceof ConditionalCheckFailedException)) throw error;
  }
}
