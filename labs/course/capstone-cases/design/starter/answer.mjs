import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, PutCommand } from "@aws-sdk/lib-dynamodb";

const db = DynamoDBDocumentClient.from(new DynamoDBClient({}));

/**
 * @typedef {object} Case
 * @property {string} caseId
 * @property {string} externalRef
 * @property {string} title
 * @property {string} status OPEN, IN_REVIEW or CLOSED
 * @property {number} priority from 1 to 100
 * @property {string} region
 * @property {string} officerId
 * @property {string[]} subjectIds one to three
 * @property {string} openedAt an ISO time in UTC, like every time here
 * @property {string} dueAt
 * @property {string} summary
 * @property {string} dossier about 3 KB
 */

/**
 * @typedef {object} Task
 * @property {string} taskId
 * @property {string} caseId
 * @property {string} officerId
 * @property {string} title
 * @property {string} state OPEN or DONE
 * @property {number} priority
 * @property {string} createdAt
 * @property {string} dueAt
 */

/**
 * @typedef {object} CaseEvent
 * @property {string} eventId
 * @property {string} caseId
 * @property {string} at
 * @property {string} severity LOW, MEDIUM, HIGH or CRITICAL
 * @property {string} kind
 * @property {string} text
 */

/** @param {Case} record */
export async function createCase(record) {
  await db.send(new PutCommand({
    TableName: "Cases",
    Item: { pk: `CASE#${record.caseId}`, sk: "CASE", ...record },
  }));
  return "created";
}

// TODO: Finish createCase. Then write these with `export async function`:
//   getCase(caseId)
//   caseByRef(externalRef)
//   setStatus(caseId, from, to)
//   saveDraft(caseId, draft)
//   openCases(region, limit, cursor)
//   officerCases(officerId, limit)
//   reviewQueue(limit)
//   subjectCases(subjectId)
//   addTask(task)
//   finishTask(caseId, taskId)
//   overdueTasks(now, limit)
//   addEvent(event)
//   timeline(caseId, severity, limit, cursor)
