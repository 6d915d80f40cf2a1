import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({ maxAttempts: 1 }));

function blame(error) {
  const last = (error.ThrottlingReasons ?? error.throttlingReasons)?.at(-1);
  if (!last) throw error;
  return { reason: last.reason, name: last.resource.split("/").at(-1) };
}

export const saveOrder = (TableName, Item) => db.put({ TableName, Item }).then(() => undefined, blame);
