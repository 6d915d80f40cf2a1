import boto3
from boto3.dynamodb.conditions import Key

dynamodb = boto3.resource("dynamodb")
orders = dynamodb.Table("Orders")
control = dynamodb.Table("Control")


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
    return read_from(read_flag(), warehouse_id, status)


def set_status(order: dict, status: str) -> None:
    """Changes the order's status, and its index keys with it."""
    orders.update_item(
        Key={"orderId": order["orderId"]},
        UpdateExpression=(
            "SET #s = :status, queueKey = :key, statusKey = :status"
        ),
        ExpressionAttributeNames={"#s": "status"},
        ExpressionAttributeValues={
            ":status": status,
            ":key": f"{order['warehouseId']}#{status}",
        },
    )
