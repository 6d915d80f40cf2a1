import boto3
from botocore.exceptions import ClientError

orders = boto3.resource("dynamodb").Table("Orders")


def give_key(order: dict) -> None:
    """Sets the queueKey of an order that was just read."""
    key = f"{order['warehouseId']}#{order['status']}"
    orders.update_item(
        Key={"orderId": order["orderId"]},
        # TODO: Write only if that is still safe for this order.
        UpdateExpression="SET queueKey = :key",
        ExpressionAttributeValues={":key": key},
    )


def backfill(segment: int, total: int) -> None:
    """Gives a queueKey to every order in one segment of the table."""
    print(f"segment {segment} of {total}")
    pages = orders.meta.client.get_paginator("scan").paginate(
        TableName="Orders",
        # TODO: Read only this worker's segment.
        PaginationConfig={"PageSize": 10},
    )
    for page in pages:
        for order in page["Items"]:
            give_key(order)
