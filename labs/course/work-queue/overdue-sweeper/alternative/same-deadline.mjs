import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument, paginateQuery } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

export async function sweep() {
  const upcoming = { TableName: "Tasks", IndexName: "upcoming", KeyConditionExpression: "upcomingKey = :o", ExpressionAttributeValues: { ":o": "OPEN" } };
  for await (const page of paginateQuery({ client: db, pageSize: 4 }, upcoming)) {
    for (const { taskId, dueAt } of page.Items ?? []) {
      if (Date.parse(dueAt) > Date.now()) return;
      const marked = db.update({
        TableName: "Tasks",
        Key: { taskId },
        UpdateExpression: "SET overdueKey = :late REMOVE upcomingKey",
        ConditionExpression: "#s = :o AND dueAt = :seen",
        ExpressionAttributeNames: { "#s": "state" },
        ExpressionAttributeValues: { ":late": "OVERDUE", ":o": "OPEN", ":seen": dueAt },
      });
      await marked.catch((error) => (error.name === "ConditionalCheckFailedException" ? false : Promise.reject(error)));
    }
  }
}
