from typing import Optional

import boto3
from boto3.dynamodb.conditions import Key
from botocore.exceptions import ClientError

tasks = boto3.resource("dynamodb").Table("Tasks")


def claim_next(worker: str) -> Optional[str]:
    """Claims the first waiting task, and returns its id."""
    pages = tasks.meta.client.get_paginator("query").paginate(
        TableName="Tasks",
        IndexName="queue",
        KeyConditionExpression=Key("queueKey").eq("READY"),
        PaginationConfig={"PageSize": 5},
    )
    for page in pages:
        for entry in page["Items"]:
            # TODO: Claim the task only if it is still waiting. If it is
            # not, try the next one.
            claimed = try_update(
                Key={"taskId": entry["taskId"]},
                UpdateExpression="SET worker = :me REMOVE queueKey",
                ExpressionAttributeValues={":me": worker},
            )
            return entry["taskId"]
    return None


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
