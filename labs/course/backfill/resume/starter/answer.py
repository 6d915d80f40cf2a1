import time

import boto3
from botocore.exceptions import ClientError

dynamodb = boto3.resource("dynamodb")
orders = dynamodb.Table("Orders")
control = dynamodb.Table("Control")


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
    # TODO: Start from this segment's checkpoint, and save it after each
    # page.
    start = None
    done = False
    request: dict = {"Segment": segment, "TotalSegments": total}
    while not done:
        if start:
            request["ExclusiveStartKey"] = start
        page = orders.scan(Limit=10, **request)
        for order in page["Items"]:
            give_key(order)
            # TODO: Pause for long enough to stay within 15 WCU a second.
            time.sleep(0)
        start = page.get("LastEvaluatedKey")
        done = start is None
