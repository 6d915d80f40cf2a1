import { setTimeout as sleep } from "node:timers/promises";
import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, PutCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({ maxAttempts: 1 }));

// At twice the provisioned rate, burst capacity lasts up to 300 seconds.
const SECONDS = 330;

/**
 * @param {object} order
 * @param {number} rate orders a second
 */
export async function sustains(order, rate, seconds = SECONDS) {
  for (let n = 0; n < seconds * rate; n++) {
    const Item = { ...order, orderId: `test-${n}` };
    try {
      const written = db.send(new PutCommand({ TableName: "Orders", Item }));
      await Promise.all([written, sleep(1000 / rate)]);
    } catch (/** @type {any} */ error) {
      if (error.name === "ProvisionedThroughputExceededException") return false;
      throw error;
    }
  }
  return true;
}
