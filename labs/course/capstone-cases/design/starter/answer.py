from typing import TypedDict

import boto3
from boto3.dynamodb.conditions import Key
from botocore.exceptions import ClientError

table = boto3.resource("dynamodb").Table("Cases")


class Case(TypedDict):
    caseId: str
    externalRef: str
    title: str
    status: str  # OPEN, IN_REVIEW or CLOSED
    priority: int  # from 1 to 100
    region: str
    officerId: str
    subjectIds: list[str]  # one to three
    openedAt: str  # an ISO time in UTC, like every time here
    dueAt: str
    summary: str
    dossier: str  # about 3 KB


class Task(TypedDict):
    taskId: str
    caseId: str
    officerId: str
    title: str
    state: str  # OPEN or DONE
    priority: int
    createdAt: str
    dueAt: str


class CaseEvent(TypedDict):
    eventId: str
    caseId: str
    at: str
    severity: str  # LOW, MEDIUM, HIGH or CRITICAL
    kind: str
    text: str


def create_case(record: Case) -> str:
    """Returns "created", "exists" or "duplicate-ref"."""
    key = {"pk": f"CASE#{record['caseId']}", "sk": "CASE"}
    table.put_item(Item={**key, **record})
    return "created"


# TODO: Finish create_case. Then write these functions:
#   get_case(case_id)
#   case_by_ref(external_ref)
#   set_status(case_id, old, new)
#   save_draft(case_id, draft)
#   open_cases(region, limit, cursor=None)
#   officer_cases(officer_id, limit)
#   review_queue(limit)
#   subject_cases(subject_id)
#   add_task(task)
#   finish_task(case_id, task_id)
#   overdue_tasks(now, limit)
#   add_event(event)
#   timeline(case_id, severity, limit, cursor=None)
