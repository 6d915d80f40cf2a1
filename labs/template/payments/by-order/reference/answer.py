import boto3
from boto3.dynamodb.conditions import Key

table = boto3.resource("dynamodb").Table("Payments")


def payments_of(order_id: str) -> list[dict]:
    """Returns all the payments of one order."""
    request = {
        "IndexName": "byOrder",
        "KeyConditionExpression": Key("orderId").eq(order_id),
    }
    payments = []
    while True:
        page = table.query(**request)
        payments.extend(page["Items"])
        if "LastEvaluatedKey" not in page:
            break
        request["ExclusiveStartKey"] = page["LastEvaluatedKey"]
    return payments
