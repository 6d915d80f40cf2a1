import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, UpdateCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/** @param {string} orderId */
const order = (orderId) => ({ TableName: "Orders", Key: { orderId } });

// Every way out of the state uses this one clause.
const LEAVE = "REMOVE escalation, team, escalatedAt";

/**
 * @param {string} orderId
 * @param {{ reason: string, at: string }} escalation
 */
export async function escalate(orderId, escalation) {
  await db.send(
    new UpdateCommand({
      ...order(orderId),
      UpdateExpression: "SET escalation = :e, team = :team, escalatedAt = :at",
      ExpressionAttributeValues: {
        ":e": escalation,
        ":team": "SUPPORT",
        ":at": escalation.at,
      },
    }),
  );
}

/** @param {string} orderId */
export async function resolve(orderId) {
  await db.send(
    new UpdateCommand({ ...order(orderId), UpdateExpression: LEAVE }),
  );
}

/**
 * @param {string} orderId
 * @param {string} status DELIVERED or CANCELLED
 */
export async function close(orderId, status) {
  await db.send(
    new UpdateCommand({
      ...order(orderId),
      UpdateExpression: `SET #status = :s ${LEAVE}`,
      ExpressionAttributeNames: { "#status": "status" },
      ExpressionAttributeValues: { ":s": status },
    }),
  );
}
