from typing import Optional

import boto3
from boto3.dynamodb.conditions import Key

orders = boto3.resource("dynamodb").Table("Orders")


def save(order: dict) -> None:
    """Stores a new order."""
    # TODO: Choose new keys in table.json, and store them here. Then change
    # newest and find to use them.
    orders.put_item(Item=order)


def newest(customer_id: str) -> list[dict]:
    """Returns the customer's five newest orders, always current."""
    page = orders.query(
        IndexName="byDate",
        KeyConditionExpression=Key("customerId").eq(customer_id),
        ConsistentRead=True,
        ScanIndexForward=False,
        Limit=5,
    )
    return page["Items"]


def find(customer_id: str, order_id: str) -> Optional[dict]:
    """Returns one order of the customer, or None."""
    key = {"customerId": customer_id, "orderId": order_id}
    return orders.get_item(Key=key).get("Item")
