import boto3
from boto3.dynamodb.conditions import Key

table = boto3.resource("dynamodb").Table("Orders")


def my_orders(customer_id: str, just_changed: list[str]) -> list[dict]:
    """Returns the customer's orders, newest first."""
    print("just changed:", just_changed)
    request = {
        "IndexName": "byCustomer",
        "KeyConditionExpression": Key("customerId").eq(customer_id),
    }
    orders = []
    while True:
        page = table.query(**request)
        orders.extend(page["Items"])
        if "LastEvaluatedKey" not in page:
            break
        request["ExclusiveStartKey"] = page["LastEvaluatedKey"]
    # TODO: take the orders in just_changed from the table.
    orders.sort(key=lambda order: order["placedAt"], reverse=True)
    return orders
