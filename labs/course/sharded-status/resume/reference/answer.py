from concurrent.futures import ThreadPoolExecutor
from typing import Optional

import boto3

table = boto3.resource("dynamodb").Table("Orders")
# Threads may share a client, but not a Table.
client = table.meta.client

KEYS = [f"PENDING#{shard}" for shard in range(12)]


def read_shard(key: str, limit: int, start: Optional[dict]) -> dict:
    """Returns one page of a shard, from just after the start key."""
    request = {
        "TableName": "Orders",
        "IndexName": "byStatus",
        "KeyConditionExpression": "statusKey = :key",
        "ExpressionAttributeValues": {":key": key},
        "Limit": limit,
    }
    if start:
        request["ExclusiveStartKey"] = start
    return client.query(**request)


def pending_page(limit: int, cursor: Optional[dict] = None) -> dict:
    """Returns a page. A cursor holds a start key for each shard."""
    positions = dict(cursor or {})
    with ThreadPoolExecutor(max_workers=len(KEYS)) as pool:
        reads = [
            pool.submit(read_shard, key, limit, positions.get(key))
            for key in KEYS
        ]
    pages = [read.result() for read in reads]
    found = []
    for page in pages:
        found.extend(page["Items"])
    # The sort is stable, so orders that tie keep their shard's own order.
    found.sort(key=lambda order: order["placedAt"])
    orders = found[:limit]
    for order in orders:
        positions[order["statusKey"]] = {
            "statusKey": order["statusKey"],
            "placedAt": order["placedAt"],
            "orderId": order["orderId"],
        }
    unread = any("LastEvaluatedKey" in page for page in pages)
    more = unread or len(found) > limit
    return {"orders": orders, "cursor": positions if more else None}
