import random
import zlib

import boto3

table = boto3.resource("dynamodb").Table("Orders")


def save_order(order: dict) -> None:
    """Stores the order under one shard of its status."""
    # TODO: choose a shard for each order, instead of always 0.
    shard = 0
    status_key = f"{order['status']}#{shard}"
    table.put_item(Item={**order, "statusKey": status_key})
