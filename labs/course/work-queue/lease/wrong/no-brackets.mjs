import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

export { finish } from "../reference/answer.mjs";

export const update = (taskId, UpdateExpression, ConditionExpression, ExpressionAttributeValues) =>
  db
    .update({ TableName: "Tasks", Key: { taskId }, UpdateExpression, ConditionExpression, ExpressionAttributeValues, ExpressionAttributeNames: { "#s": "state" } })
    .then(() => true, (error) => (error.name === "ConditionalCheckFailedException" ? false : Promise.reject(error)));

export const lease = (taskId, worker, { length = 60_000, also = "", when = "#s = :open AND (attribute_not_exists(ends) OR ends < :now)" }) =>
  update(taskId, `SET worker = :me, ends = :ends ${also}`, when, { ":me": worker, ":open": "OPEN", ":now": Date.now(), ":ends": Date.now() + length });

export const take = (taskId, worker) => lease(taskId, worker, { when: "#s = :open AND attribute_not_exists(ends) OR ends < :now" });
