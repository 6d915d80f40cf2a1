from datetime import datetime, timezone

import boto3
from boto3.dynamodb.conditions import Key
from botocore.exceptions import ClientError

tasks = boto3.resource("dynamodb").Table("Tasks")


def sweep() -> None:
    """Moves every due task from the index upcoming to overdue."""
    now = datetime.now(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")
    pages = tasks.meta.client.get_paginator("query").paginate(
        TableName="Tasks",
        IndexName="upcoming",
        # TODO: Read only the tasks that are due.
        KeyConditionExpression=Key("upcomingKey").eq("OPEN"),
    )
    for page in pages:
        for entry in page["Items"]:
            if entry["dueAt"] < now:
                mark_overdue(entry["taskId"], now)


def mark_overdue(task_id: str, now: str) -> None:
    """Moves one task, if it is still upcoming and still due."""
    try_update(
        Key={"taskId": task_id},
        # TODO: Also leave `upcoming`, and only if the task is still due.
        UpdateExpression="SET overdueKey = :overdue",
        ExpressionAttributeValues={":overdue": "OVERDUE"},
    )


def try_update(**request: object) -> bool:
    """Updates a task. Returns False if the condition failed."""
    try:
        tasks.update_item(**request)
    except ClientError as error:
        code = error.response["Error"]["Code"]
        if code == "ConditionalCheckFailedException":
            return False
        raise
    return True
