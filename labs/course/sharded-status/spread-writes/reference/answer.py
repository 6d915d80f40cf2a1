import random

import boto3

table = boto3.resource("dynamodb").Table("Orders")

# 8,000 WCU a second, at no more than 700 for each shard.
SHARDS = 12


def save_order(order: dict) -> None:
    """Stores the order under one shard of its status."""
    shard = random.randrange(SHARDS)
    status_key = f"{order['status']}#{shard}"
    table.put_item(Item={**order, "statusKey": status_key})
