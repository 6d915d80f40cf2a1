import random
from concurrent.futures import ThreadPoolExecutor

import boto3

table = boto3.resource("dynamodb").Table("Orders")
# Threads may share a client, but not a Table.
client = table.meta.client


def save_order(order: dict) -> None:
    """Stores a new order, which is PENDING or PAID."""
    # TODO: choose a shard.
    status_key = order["status"]
    table.put_item(Item={**order, "statusKey": status_key})


def mark_paid(order_id: str) -> None:
    """Sets the status to PAID, and keeps the rest of the order."""
    # TODO: choose a shard here too.
    status_key = "PAID"
    table.update_item(
        Key={"orderId": order_id},
        UpdateExpression="SET #status = :status, statusKey = :key",
        ExpressionAttributeNames={"#status": "status"},
        ExpressionAttributeValues={":status": "PAID", ":key": status_key},
    )


def read_key(key: str, limit: int) -> list[dict]:
    """Returns the oldest orders under one key of the index."""
    page = client.query(
        TableName="Orders",
        IndexName="byStatus",
        KeyConditionExpression="statusKey = :key",
        ExpressionAttributeValues={":key": key},
        Limit=limit,
    )
    return page["Items"]


def oldest(status: str, limit: int) -> list[dict]:
    """Returns the oldest orders in a status, oldest first."""
    # TODO: read every shard.
    return read_key(status, limit)
