import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  PutCommand,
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
  // TODO: make the keys sort by revision, and write v0 too.
  const sk = `v${report.revision}`;
  await db.send(
    new PutCommand({ TableName, Item: { ...report, pk: caseId, sk } }),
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
      // TODO: leave out the copy under v0.
      KeyConditionExpression: "pk = :case",
      ExpressionAttributeValues: { ":case": caseId },
      ScanIndexForward: false,
      Limit: count,
    }),
  );
  return Items;
}
