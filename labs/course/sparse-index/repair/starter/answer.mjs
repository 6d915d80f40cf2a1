import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  ScanCommand,
  UpdateCommand,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

export async function repair() {
  // TODO: this finds only some of the wrong orders. Find and fix them
  // all.
  const input = { TableName: "Orders", IndexName: "escalated" };
  /** @type {Record<string, any> | undefined} */
  let start;
  do {
    const page = await db.send(
      new ScanCommand({ ...input, ExclusiveStartKey: start }),
    );
    for (const order of page.Items ?? []) {
      if (order.team === "false") {
        await db.send(
          new UpdateCommand({
            TableName: "Orders",
            Key: { orderId: order.orderId },
            UpdateExpression: "REMOVE team, escalatedAt",
          }),
        );
      }
    }
    start = page.LastEvaluatedKey;
  } while (start);
}
