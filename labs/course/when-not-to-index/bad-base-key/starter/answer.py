import uuid
from typing import Optional

import boto3
from boto3.dynamodb.conditions import Key

orders = boto3.resource("dynamodb").Table("Orders")


def save(order: dict) -> None:
    """Stores the order, in place of any earlier version."""
    # TODO: Choose a better key in table.json. Use it here and in load.
    orders.put_item(Item={**order, "id": str(uuid.uuid4())})


def load(order_id: str) -> Optional[dict]:
    """Returns the order as it was last saved."""
    page = orders.query(
        IndexName="byOrder",
        KeyConditionExpression=Key("orderId").eq(order_id),
    )
    return page["Items"][0] if page["Items"] else None
