import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

export async function findSubject(requestId, taxId) {
  console.error(JSON.stringify({ requestId, started: true }));
  const { Item } = await db.get({ TableName: "Subjects", Key: { taxId }, ProjectionExpression: "subjectId, #n", ExpressionAttributeNames: { "#n": "name" } });
  console.error(JSON.stringify({ requestId, subjectId: Item?.subjectId }));
  if (Item) return Item.name;
  throw new RangeError(`${requestId} found nothing`);
}
