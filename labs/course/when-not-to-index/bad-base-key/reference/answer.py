from typing import Optional

import boto3

orders = boto3.resource("dynamodb").Table("Orders")


def save(order: dict) -> None:
    """Stores the order, in place of any earlier version."""
    orders.put_item(Item=order)


def load(order_id: str) -> Optional[dict]:
    """Returns the order as it was last saved."""
    reply = orders.get_item(Key={"orderId": order_id}, ConsistentRead=True)
    return reply.get("Item")
