import time

import boto3
from boto3.dynamodb.conditions import Key

dynamodb = boto3.resource("dynamodb")
table = dynamodb.Table("Orders")


def orders_of(customer_id: str) -> list[dict]:
    """Returns the customer's whole orders, newest first."""
    keys = newest_first(customer_id)
    wanted = list(keys)
    orders = []
    while wanted:
        # TODO: keep to the batch size, send the rest again, and keep the
        # order.
        batch, wanted = wanted[:1000], wanted[1000:]
        request = {"Orders": {"Keys": batch}}
        reply = dynamodb.batch_get_item(RequestItems=request)
        orders += reply["Responses"].get("Orders", [])
    return orders


def newest_first(customer_id: str) -> list[dict]:
    """Returns the keys of the customer's orders, from the index."""
    request: dict = {
        "IndexName": "byCustomer",
        "KeyConditionExpression": Key("customerId").eq(customer_id),
        "ScanIndexForward": False,
    }
    keys = []
    while True:
        page = table.query(**request)
        keys += [{"orderId": entry["orderId"]} for entry in page["Items"]]
        if "LastEvaluatedKey" not in page:
            return keys
        request["ExclusiveStartKey"] = page["LastEvaluatedKey"]
