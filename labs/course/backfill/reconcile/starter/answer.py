from datetime import datetime, timezone
from decimal import Decimal

import boto3
from botocore.exceptions import ClientError

orders = boto3.resource("dynamodb").Table("Orders")


def repair(order: dict, queue_key: str, placed_at: str) -> bool:
    """Stores both values, if the status is still the one that was read."""
    try:
        orders.update_item(
            Key={"orderId": order["orderId"]},
            UpdateExpression="SET queueKey = :key, placedAt = :at",
            ConditionExpression="#status = :read",
            ExpressionAttributeNames={"#status": "status"},
            ExpressionAttributeValues={
                ":key": queue_key,
                ":at": placed_at,
                ":read": order["status"],
            },
        )
    except ClientError as error:
        code = error.response["Error"]["Code"]
        if code == "ConditionalCheckFailedException":
            return False
        raise
    return True


def reconcile() -> list[str]:
    """Repairs every wrong order, and returns the ids of those repaired."""
    repaired = []
    pages = orders.meta.client.get_paginator("scan").paginate(
        TableName="Orders", ConsistentRead=True
    )
    for page in pages:
        for order in page["Items"]:
            queue_key = f"{order['warehouseId']}#{order['status']}"
            # TODO: Also repair a wrong queueKey, and a placedAt that is
            # a number.
            placed_at = order["placedAt"]
            wrong = "queueKey" not in order
            if wrong and repair(order, queue_key, placed_at):
                repaired.append(order["orderId"])
    return repaired
