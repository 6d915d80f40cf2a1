import boto3
from boto3.dynamodb.conditions import Key

table = boto3.resource("dynamodb").Table("Orders")


def total_spent(customer_id: str) -> int:
    """Returns the sum of the customer's orders, in cents."""
    request = {
        "KeyConditionExpression": Key("customerId").eq(customer_id),
    }
    total = 0
    while True:
        page = table.query(**request)
        for order in page["Items"]:
            total += int(order["total"])
        if "LastEvaluatedKey" not in page:
            break
        request["ExclusiveStartKey"] = page["LastEvaluatedKey"]
    return total
