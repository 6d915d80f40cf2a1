import os
import random
from concurrent.futures import ThreadPoolExecutor

import boto3

sales = boto3.resource("dynamodb").Table("Sales")

HOT = os.environ.get("HOT_SKUS", "").split(",")


def keys_of(sku: str) -> list[str]:
    """Returns every productKey that a sale of this product can have."""
    if sku in HOT:
        return [f"{sku}#{shard}" for shard in range(3)]
    return [sku]


def record_sale(sale: dict) -> None:
    """Stores the sale under one of its product's keys."""
    product_key = random.choice(keys_of(sale["sku"]))
    sales.put_item(Item={**sale, "productKey": product_key})


def latest(sku: str, limit: int) -> list[dict]:
    """Returns the newest sales of a product, from all its keys."""

    def read(key: str) -> list[dict]:
        # Threads may share a client, but not a Table.
        page = sales.meta.client.query(
            TableName="Sales",
            IndexName="byProduct",
            KeyConditionExpression="productKey = :key",
            ExpressionAttributeValues={":key": key},
            ScanIndexForward=False,
            Limit=limit,
        )
        return page["Items"]

    found = []
    with ThreadPoolExecutor() as pool:
        for items in pool.map(read, keys_of(sku)):
            found += items
    found.sort(key=lambda sale: sale["soldAt"], reverse=True)
    return found[:limit]
