import boto3
from boto3.dynamodb.conditions import Key

table = boto3.resource("dynamodb").Table("Payments")


def payments_of(order_id: str) -> list[dict]:
    """Returns all the payments of one order."""
    # TODO: Add an index in table.json, and query it here.
    request = {
        "FilterExpression": "orderId = :o",
        "ExpressionAttributeValues": {":o": order_id},
    }
    payments = []
    while True:
        page = table.scan(**request)
        payments.extend(page["Items"])
        if "LastEvaluatedKey" not in page:
            break
        request["ExclusiveStartKey"] = page["LastEvaluatedKey"]
    return payments
