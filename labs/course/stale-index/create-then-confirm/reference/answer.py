from typing import Optional

import boto3

table = boto3.resource("dynamodb").Table("Orders")


def place_order(order: dict) -> dict:
    """Stores the order, and returns its receipt."""
    table.put_item(Item=order)
    return {"orderId": order["orderId"]}


def confirm(receipt: dict) -> Optional[dict]:
    """Returns the order as it is now, or None if there is none."""
    reply = table.get_item(
        Key={"orderId": receipt["orderId"]},
        ConsistentRead=True,
    )
    return reply.get("Item")
