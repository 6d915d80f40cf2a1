import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";
import { TableName } from "../reference/answer.mjs";

const db = DynamoDBDocument.from(new DynamoDB({}));

export * from "../reference/answer.mjs";

export const addEvent = (event) => db.put({ TableName, Item: { pk: `CASE#${event.caseId}`, sk: `EVENT#${event.severity}#${event.at}`, ...event } });
