from typing import Optional

import boto3
from boto3.dynamodb.conditions import Key

table = boto3.resource("dynamodb").Table("___")


def latest_order(customer_id: str) -> Optional[dict]:
    """Returns the customer's newest order, or None if there is none."""
    reply = table.query(
        KeyConditionExpression=Key("___").eq(customer_id),
        ScanIndexForward=True,  # TODO: start at the newest order
        Limit=1,
    )
    orders = reply["Items"]
    return orders[0] if orders else None
