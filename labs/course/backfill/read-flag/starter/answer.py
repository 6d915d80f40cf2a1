from typing import Optional

import boto3
from boto3.dynamodb.conditions import Key

dynamodb = boto3.resource("dynamodb")
orders = dynamodb.Table("Orders")
control = dynamodb.Table("Control")

flag: Optional[str] = None


def read_flag() -> str:
    """Returns the name of the index that the screens must read."""
    item = control.get_item(Key={"id": "queue-reads"}).get("Item")
    return item["index"] if item else "byStatus"


def read_from(index: str, warehouse_id: str, status: str) -> list[dict]:
    """Returns all the orders of one queue, from either index."""
    if index == "byQueue":
        condition = Key("queueKey").eq(f"{warehouse_id}#{status}")
    else:
        condition = Key("statusKey").eq(status)
    pages = orders.meta.client.get_paginator("query").paginate(
        TableName="Orders",
        IndexName=index,
        KeyConditionExpression=condition,
    )
    return [
        order
        for page in pages
        for order in page["Items"]
        if order["warehouseId"] == warehouse_id
    ]


def queue(warehouse_id: str, status: str) -> list[dict]:
    """Returns a queue's orders from the index that the flag names."""
    # TODO: This reads the flag only once. Follow its changes.
    global flag
    if flag is None:
        flag = read_flag()
    return read_from(flag, warehouse_id, status)


def set_status(order: dict, status: str) -> None:
    """Changes the order's status, and its index keys with it."""
    orders.update_item(
        Key={"orderId": order["orderId"]},
        # TODO: Keep the old index correct too.
        UpdateExpression="SET #s = :status, queueKey = :key",
        ExpressionAttributeNames={"#s": "status"},
        ExpressionAttributeValues={
            ":status": status,
            ":key": f"{order['warehouseId']}#{status}",
        },
    )
