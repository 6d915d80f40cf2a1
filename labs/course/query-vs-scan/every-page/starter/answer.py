import boto3
from boto3.dynamodb.conditions import Key

orders = boto3.resource("dynamodb").Table("Orders")


def total_spent(customer_id: str) -> int:
    """Returns the sum of the customer's orders, in cents."""
    request: dict = {"KeyConditionExpression": Key("customerId").eq(customer_id)}
    total = 0
    # TODO: these two lines read only one page. Repeat them for every page.
    page = orders.query(**request)
    total += sum(int(order["total"]) for order in page["Items"])
    return total
