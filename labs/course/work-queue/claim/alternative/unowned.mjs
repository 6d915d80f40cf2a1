import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument, paginateScan } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

export async function claimNext(worker) {
  const entries = [];
  for await (const page of paginateScan({ client: db }, { TableName: "Tasks", IndexName: "queue" })) entries.push(...(page.Items ?? []));
  for (const { taskId } of entries.sort((a, b) => (a.queueRank < b.queueRank ? -1 : 1))) {
    const claim = db.update({
      TableName: "Tasks",
      Key: { taskId },
      UpdateExpression: "SET worker = :me REMOVE queueKey",
      ConditionExpression: "attribute_exists(taskId) AND attribute_not_exists(worker)",
      ExpressionAttributeValues: { ":me": worker },
    });
    if (await claim.then(() => true, (error) => (error.name === "ConditionalCheckFailedException" ? false : Promise.reject(error)))) return taskId;
  }
  return null;
}
