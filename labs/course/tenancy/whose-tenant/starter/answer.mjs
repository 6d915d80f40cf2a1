import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  DynamoDBDocumentClient,
  GetCommand,
  QueryCommand,
  UpdateCommand,
} from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/** @typedef {{ tenantId: string }} Identity */

/**
 * @param {Identity} identity
 * @param {{ tenantId: string, caseId: string }} request
 */
export async function getCase(identity, request) {
  if (!identity.tenantId) throw new Error("Sign in first");
  // TODO: A caller must not choose the tenant. Check all three functions.
  const pk = `${request.tenantId}#${request.caseId}`;
  const { Item } = await db.send(
    new GetCommand({ TableName: "Cases", Key: { pk } }),
  );
  return Item ?? null;
}

/**
 * @param {Identity} identity
 * @param {{ tenantId: string, caseId: string, title: string }} request
 */
export async function renameCase(identity, request) {
  if (!identity.tenantId) throw new Error("Sign in first");
  await db.send(new UpdateCommand({
    TableName: "Cases",
    Key: { pk: `${request.tenantId}#${request.caseId}` },
    UpdateExpression: "SET title = :title",
    ConditionExpression: "attribute_exists(pk)",
    ExpressionAttributeValues: { ":title": request.title },
  }));
}

/**
 * @param {Identity} identity
 * @param {number} size
 * @param {string} [cursor]
 */
export async function listCases(identity, size, cursor) {
  const start = cursor ? JSON.parse(atob(cursor)) : undefined;
  const { Items, LastEvaluatedKey: last } = await db.send(new QueryCommand({
    TableName: "Cases",
    IndexName: "byTenant",
    KeyConditionExpression: "tenantId = :tenant",
    ExpressionAttributeValues: { ":tenant": (start ?? identity).tenantId },
    ExclusiveStartKey: start,
    Limit: size,
  }));
  return { cases: Items, cursor: last && btoa(JSON.stringify(last)) };
}
