import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  QueryCommand,
  TransactWriteCommand,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));
const TableName = "Cases";

/**
 * @param {string} caseId
 * @param {{revision: number, text: string}} report
 */
export async function revise(caseId, report) {
  const sk = `v${String(report.revision).padStart(4, "0")}`;
  await db.send(
    new TransactWriteCommand({
      TransactItems: [
        { Put: { TableName, Item: { ...report, pk: caseId, sk } } },
        { Put: { TableName, Item: { ...report, pk: caseId, sk: "v0" } } },
      ],
    }),
  );
}

/**
 * @param {string} caseId
 * @param {number} count
 */
export async function history(caseId, count) {
  const { Items } = await db.send(
    new QueryCommand({
      TableName,
      KeyConditionExpression: "pk = :case AND sk > :latest",
      ExpressionAttributeValues: { ":case": caseId, ":latest": "v0" },
      ScanIndexForward: false,
      Limit: count,
    }),
  );
  return Items;
}
