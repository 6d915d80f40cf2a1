from typing import Optional

import boto3
from boto3.dynamodb.conditions import Key

table = boto3.resource("dynamodb").Table("Orders")


def place_order(order: dict) -> dict:
    """Stores the order, and returns its receipt."""
    table.put_item(Item=order)
    # TODO: return what confirm needs to read the table.
    return {
        "customerId": order["customerId"],
        "placedAt": order["placedAt"],
    }


def confirm(receipt: dict) -> Optional[dict]:
    """Returns the order as it is now, or None if there is none."""
    # TODO: replace this Query with a strong read of the table.
    reply = table.query(
        IndexName="byCustomer",
        KeyConditionExpression=(
            Key("customerId").eq(receipt["customerId"])
            & Key("placedAt").eq(receipt["placedAt"])
        ),
    )
    orders = reply["Items"]
    return orders[0] if orders else None
