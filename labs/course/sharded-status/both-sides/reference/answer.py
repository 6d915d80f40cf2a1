import random
from concurrent.futures import ThreadPoolExecutor

import boto3

table = boto3.resource("dynamodb").Table("Orders")
# Threads may share a client, but not a Table.
client = table.meta.client

# PENDING takes 6,000 WCU a second, entering and leaving, at 700 a shard.
SHARDS = 9


def any_shard(status: str) -> str:
    """Returns the key of a random shard of the status."""
    return f"{status}#{random.randrange(SHARDS)}"


def save_order(order: dict) -> None:
    """Stores a new order, which is PENDING or PAID."""
    status_key = any_shard(order["status"])
    table.put_item(Item={**order, "statusKey": status_key})


def mark_paid(order_id: str) -> None:
    """Sets the status to PAID, and keeps the rest of the order."""
    status_key = any_shard("PAID")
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
    with ThreadPoolExecutor(max_workers=SHARDS) as pool:
        reads = [
            pool.submit(read_key, f"{status}#{shard}", limit)
            for shard in range(SHARDS)
        ]
    orders = []
    for read in reads:
        orders.extend(read.result())
    orders.sort(key=lambda order: order["placedAt"])
    return orders[:limit]
