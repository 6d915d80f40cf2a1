from typing import Optional

import boto3
from boto3.dynamodb.conditions import Key

table = boto3.resource("dynamodb").Table("Orders")


def latest_order(customer_id: str) -> Optional[dict]:
    """Returns the customer's newest order, or None if there is none."""
    reply = table.query(
        KeyConditionExpression=Key("customerId").eq(customer_id),
        ScanIndexForward=False,
        Limit=1,
    )
    orders = reply["Items"]
    return orders[0] if orders else None
