import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

export async function findSubject(requestId, taxId) {
  const { Item } = await db.get({ TableName: "Subjects", Key: { taxId } });
  console.log(requestId, "GetItem Subjects", Item?.subjectId ?? "not found");
  if (!Item) throw new Error("No such subject");
  return Item.name;
}
