from typing import Optional

import boto3
from boto3.dynamodb.conditions import Key

orders = boto3.resource("dynamodb").Table("Orders")


def save(order: dict) -> None:
    """Stores a new order."""
    sk = f"{order['placedAt']}#{order['orderId']}"
    orders.put_item(Item={**order, "sk": sk})


def newest(customer_id: str) -> list[dict]:
    """Returns the customer's five newest orders, always current."""
    page = orders.query(
        KeyConditionExpression=Key("customerId").eq(customer_id),
        ConsistentRead=True,
        ScanIndexForward=False,
        Limit=5,
    )
    return page["Items"]


def find(customer_id: str, order_id: str) -> Optional[dict]:
    """Returns one order of the customer, or None."""
    page = orders.query(
        IndexName="byOrder",
        KeyConditionExpression=Key("orderId").eq(order_id),
    )
    for order in page["Items"]:
        if order["customerId"] == customer_id:
            return order
    return None
