import boto3
from boto3.dynamodb.conditions import Key

table = boto3.resource("dynamodb").Table("Orders")


def my_orders(customer_id: str, just_changed: list[str]) -> list[dict]:
    """Returns the customer's orders, newest first."""
    request = {
        "IndexName": "byCustomer",
        "KeyConditionExpression": Key("customerId").eq(customer_id),
    }
    orders = []
    while True:
        page = table.query(**request)
        for order in page["Items"]:
            if order["orderId"] not in just_changed:
                orders.append(order)
        if "LastEvaluatedKey" not in page:
            break
        request["ExclusiveStartKey"] = page["LastEvaluatedKey"]
    # The index may be stale for these, so take them from the table.
    for order_id in just_changed:
        reply = table.get_item(
            Key={"orderId": order_id},
            ConsistentRead=True,
        )
        if "Item" in reply:
            orders.append(reply["Item"])
    orders.sort(key=lambda order: order["placedAt"], reverse=True)
    return orders
