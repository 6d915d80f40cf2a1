import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, GetCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

export async function yearOf(author, title) {
  // TODO: make the key.
  const { Item } = await db.send(new GetCommand({ TableName: "Books", Key }));
  return Item?.year;
}
