import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument, paginateQuery } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocument.from(new DynamoDB({}));

export async function save(type, record) {
  const keys = { pk: `${record.id}/${type}`, gsi1pk: record.country ?? record.category, gsi1sk: `${type}#${record.name}` };
  await db.put({ TableName: "Shop", Item: { ...record, ...keys } });
}

export async function list(type, value) {
  const input = {
    TableName: "Shop",
    IndexName: "GSI1",
    KeyConditionExpression: "gsi1pk = :v AND begins_with(gsi1sk, :t)",
    ExpressionAttributeValues: { ":v": value, ":t": `${type}#` },
  };
  const records = [];
  for await (const page of paginateQuery({ client: db }, input)) records.push(...(page.Items ?? []));
  return records;
}
