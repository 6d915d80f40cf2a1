import boto3
from boto3.dynamodb.conditions import Key
from botocore.exceptions import ClientError

table = boto3.resource("dynamodb").Table("Orders")


def cancel_unpaid() -> None:
    """Cancels the listed orders that are still PENDING."""
    for order_id in listed_as_pending():
        cancel(order_id)


def listed_as_pending() -> list[str]:
    """Returns ids that may or may not still be PENDING."""
    request = {
        "IndexName": "byStatus",
        "KeyConditionExpression": Key("status").eq("PENDING"),
    }
    ids = []
    while True:
        page = table.query(**request)
        for entry in page["Items"]:
            ids.append(entry["orderId"])
        if "LastEvaluatedKey" not in page:
            break
        request["ExclusiveStartKey"] = page["LastEvaluatedKey"]
    return ids


def cancel(order_id: str) -> None:
    """Cancels one order, if it is still PENDING."""
    try:
        table.update_item(
            Key={"orderId": order_id},
            UpdateExpression="SET #status = :cancelled",
            ConditionExpression="#status = :pending",
            ExpressionAttributeNames={"#status": "status"},
            ExpressionAttributeValues={
                ":cancelled": "CANCELLED",
                ":pending": "PENDING",
            },
        )
    except ClientError as error:
        # A false condition means a stale entry, so there is nothing to do.
        code = error.response["Error"]["Code"]
        if code != "ConditionalCheckFailedException":
            raise
