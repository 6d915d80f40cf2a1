import boto3
from botocore.exceptions import ClientError

orders = boto3.resource("dynamodb").Table("Orders")


def give_key(order: dict) -> None:
    """Sets queueKey, if the order still exists and has none."""
    key = f"{order['warehouseId']}#{order['status']}"
    try:
        orders.update_item(
            Key={"orderId": order["orderId"]},
            UpdateExpression="SET queueKey = :key",
            ConditionExpression=(
                "attribute_exists(orderId) AND "
                "attribute_not_exists(queueKey)"
            ),
            ExpressionAttributeValues={":key": key},
        )
    except ClientError as error:
        # The order is gone, or a live writer has given it a newer key.
        code = error.response["Error"]["Code"]
        if code != "ConditionalCheckFailedException":
            raise


def backfill(segment: int, total: int) -> None:
    """Gives a queueKey to every order in one segment of the table."""
    pages = orders.meta.client.get_paginator("scan").paginate(
        TableName="Orders",
        Segment=segment,
        TotalSegments=total,
        PaginationConfig={"PageSize": 10},
    )
    for page in pages:
        for order in page["Items"]:
            if "queueKey" not in order:
                give_key(order)
