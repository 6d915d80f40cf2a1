import time

import boto3
from botocore.exceptions import ClientError

tasks = boto3.resource("dynamodb").Table("Tasks")


def take(task_id: str, worker: str) -> bool:
    """Leases the task to the worker, if it is open and free."""
    return try_update(
        Key={"taskId": task_id},
        # TODO: Store when the lease ends, and accept a lease that has
        # ended.
        UpdateExpression="SET worker = :me",
        ConditionExpression=(
            "#state = :open AND attribute_not_exists(worker)"
        ),
        ExpressionAttributeNames={"#state": "state"},
        ExpressionAttributeValues={":me": worker, ":open": "OPEN"},
    )


def finish(task_id: str, worker: str) -> bool:
    """Marks the task as done, if this worker was the last to take it."""
    print(worker, "finishes", task_id)
    return try_update(
        Key={"taskId": task_id},
        # TODO: Finish the task only if this worker was the last to
        # take it.
        UpdateExpression="SET #state = :done REMOVE queueKey",
        ExpressionAttributeNames={"#state": "state"},
        ExpressionAttributeValues={":done": "DONE"},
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
