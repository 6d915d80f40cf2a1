// The screens of the case system, which read what the learner's code has stored.
import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument, paginateQuery } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

/** @param {string} pk */
export async function inKeyOrder(pk) {
  const input = {
    TableName: "Cases",
    KeyConditionExpression: "pk = :pk",
    ExpressionAttributeValues: { ":pk": pk },
    ConsistentRead: true,
  };
  const items = [];
  for await (const page of paginateQuery({ client: db }, input)) {
    items.push(...(page.Items ?? []));
  }
  return items;
}
