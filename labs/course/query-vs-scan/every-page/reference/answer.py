import boto3
from boto3.dynamodb.conditions import Key

orders = boto3.resource("dynamodb").Table("Orders")


def total_spent(customer_id: str) -> int:
    """Returns the sum of the customer's orders, in cents."""
    request: dict = {"KeyConditionExpression": Key("customerId").eq(customer_id)}
    total = 0
    while True:
        page = orders.query(**request)
        total += sum(int(order["total"]) for order in page["Items"])
        if "LastEvaluatedKey" not in page:
            return total
        request["ExclusiveStartKey"] = page["LastEvaluatedKey"]
