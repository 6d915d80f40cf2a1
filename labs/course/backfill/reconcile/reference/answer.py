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


def as_text(seconds: Decimal) -> str:
    """Turns seconds since 1970 into a time like 2027-03-09T14:05:00Z."""
    moment = datetime.fromtimestamp(int(seconds), timezone.utc)
    return moment.strftime("%Y-%m-%dT%H:%M:%SZ")


def reconcile() -> list[str]:
    """Repairs every wrong order, and returns the ids of those repaired."""
    repaired = []
    pages = orders.meta.client.get_paginator("scan").paginate(
        TableName="Orders", ConsistentRead=True
    )
    for page in pages:
        for order in page["Items"]:
            queue_key = f"{order['warehouseId']}#{order['status']}"
            placed_at = order["placedAt"]
            wrong = order.get("queueKey") != queue_key
            if isinstance(placed_at, Decimal):
                placed_at = as_text(placed_at)
                wrong = True
            if wrong and repair(order, queue_key, placed_at):
                repaired.append(order["orderId"])
    return repaired
