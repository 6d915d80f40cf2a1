import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, UpdateCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/** @param {string} orderId */
const order = (orderId) => ({ TableName: "Orders", Key: { orderId } });

/**
 * @param {string} orderId
 * @param {{ reason: string, at: string }} escalation
 */
export async function escalate(orderId, escalation) {
  // TODO: the server can stop between these two updates.
  await db.send(
    new UpdateCommand({
      ...order(orderId),
      UpdateExpression: "SET escalation = :e",
      ExpressionAttributeValues: { ":e": escalation },
    }),
  );
  await db.send(
    new UpdateCommand({
      ...order(orderId),
      UpdateExpression: "SET team = :team, escalatedAt = :at",
      ExpressionAttributeValues: { ":team": "SUPPORT", ":at": escalation.at },
    }),
  );
}

/** @param {string} orderId */
export async function resolve(orderId) {
  // TODO: take the order out of the index.
  await db.send(
    new UpdateCommand({
      ...order(orderId),
      UpdateExpression: "SET team = :no REMOVE escalation",
      ExpressionAttributeValues: { ":no": "false" },
    }),
  );
}

/**
 * @param {string} orderId
 * @param {string} status DELIVERED or CANCELLED
 */
export async function close(orderId, status) {
  // TODO: take the order out of the index here too.
  await db.send(
    new UpdateCommand({
      ...order(orderId),
      UpdateExpression: "SET #status = :s REMOVE escalation",
      ExpressionAttributeNames: { "#status": "status" },
      ExpressionAttributeValues: { ":s": status },
    }),
  );
}
