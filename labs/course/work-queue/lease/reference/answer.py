import time

import boto3
from botocore.exceptions import ClientError

tasks = boto3.resource("dynamodb").Table("Tasks")

LEASE_MS = 60_000


def take(task_id: str, worker: str) -> bool:
    """Leases the task to the worker, if it is open and free."""
    now = int(time.time() * 1000)
    return try_update(
        Key={"taskId": task_id},
        UpdateExpression="SET worker = :me, leaseUntil = :until",
        ConditionExpression=(
            "#state = :open AND "
            "(attribute_not_exists(leaseUntil) OR leaseUntil < :now)"
        ),
        ExpressionAttributeNames={"#state": "state"},
        ExpressionAttributeValues={
            ":me": worker,
            ":open": "OPEN",
            ":now": now,
            ":until": now + LEASE_MS,
        },
    )


def finish(task_id: str, worker: str) -> bool:
    """Marks the task as done, if this worker was the last to take it."""
    return try_update(
        Key={"taskId": task_id},
        UpdateExpression="SET #state = :done REMOVE queueKey",
        ConditionExpression="worker = :me",
        ExpressionAttributeNames={"#state": "state"},
        ExpressionAttributeValues={":done": "DONE", ":me": worker},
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
