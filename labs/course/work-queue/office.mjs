import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

/** @param {string} taskId */
export async function withdraw(taskId) {
  await db.delete({ TableName: "Tasks", Key: { taskId } });
}

/** @param {Record<string, any>} Item a task that is new, or that its worker has handed back */
export async function enqueue(Item) {
  await db.put({ TableName: "Tasks", Item });
}

/** @param {string} taskId */
export async function complete(taskId) {
  await db.update({
    TableName: "Tasks",
    Key: { taskId },
    UpdateExpression: "SET #state = :done REMOVE queueKey, upcomingKey, overdueKey",
    ExpressionAttributeNames: { "#state": "state" },
    ExpressionAttributeValues: { ":done": "DONE" },
  });
}

/**
 * @param {string} taskId
 * @param {string} dueAt
 */
export async function extend(taskId, dueAt) {
  await db.update({
    TableName: "Tasks",
    Key: { taskId },
    UpdateExpression: "SET dueAt = :due, upcomingKey = :open REMOVE overdueKey",
    ExpressionAttributeValues: { ":due": dueAt, ":open": "OPEN" },
  });
}

/**
 * Changes attributes that no worker depends on.
 * @param {string} taskId
 */
export async function comment(taskId) {
  await db.update({
    TableName: "Tasks",
    Key: { taskId },
    UpdateExpression: "SET updatedAt = :now ADD comments :one, version :one",
    ExpressionAttributeValues: { ":now": new Date().toISOString(), ":one": 1 },
  });
}

/**
 * Puts many tasks at the very front of the queue, or deletes them again.
 * @param {"add" | "withdraw"} action
 */
export async function rush(action) {
  for (let batch = 0; batch < 5; batch++) {
    const Tasks = Array.from({ length: 21 }, (_, n) => {
      const Key = { taskId: `rush-${batch}-${n}` };
      const Item = { ...Key, state: "OPEN", queueKey: "READY", queueRank: "000" };
      return action === "add" ? { PutRequest: { Item } } : { DeleteRequest: { Key } };
    });
    await db.batchWrite({ RequestItems: { Tasks } });
  }
}
