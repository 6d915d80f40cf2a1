import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument, paginateQuery } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

// Reads the task, and updates it unless anything at all has changed since.
async function ifUnchanged(taskId, wanted, condition, UpdateExpression, values) {
  const task = { TableName: "Tasks", Key: { taskId } };
  const { Item } = await db.get({ ...task, ConsistentRead: true });
  if (!Item || !wanted(Item)) return false;
  const ConditionExpression = `${condition} AND (attribute_not_exists(updatedAt) OR updatedAt = :seen)`;
  const ExpressionAttributeValues = { ...values, ":seen": Item.updatedAt ?? "never" };
  return db
    .update({ ...task, UpdateExpression, ConditionExpression, ExpressionAttributeValues })
    .then(() => true, (error) => (error.name === "ConditionalCheckFailedException" ? false : Promise.reject(error)));
}

export async function sweep() {
  const now = new Date().toISOString();
  const due = {
    TableName: "Tasks",
    IndexName: "upcoming",
    KeyConditionExpression: "upcomingKey = :open AND dueAt < :now",
    ExpressionAttributeValues: { ":open": "OPEN", ":now": now },
  };
  const move = ["attribute_exists(upcomingKey) AND dueAt < :now", "SET overdueKey = :late REMOVE upcomingKey"];
  for await (const page of paginateQuery({ client: db }, due)) {
    for (const { taskId } of page.Items) await ifUnchanged(taskId, (task) => task.upcomingKey, ...move, { ":late": "OVERDUE", ":now": now });
  }
}
