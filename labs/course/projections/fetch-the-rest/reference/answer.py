import time

import boto3
from boto3.dynamodb.conditions import Key

dynamodb = boto3.resource("dynamodb")
table = dynamodb.Table("Orders")


def orders_of(customer_id: str) -> list[dict]:
    """Returns the customer's whole orders, newest first."""
    keys = newest_first(customer_id)
    found = fetch_all(keys)
    ids = [key["orderId"] for key in keys]
    return [found[order_id] for order_id in ids if order_id in found]


def fetch_all(keys: list[dict]) -> dict[str, dict]:
    """Returns the orders that exist, by their ids."""
    wanted = list(keys)
    found = {}
    delay = 0.1
    while wanted:
        batch, wanted = wanted[:100], wanted[100:]
        request = {"Orders": {"Keys": batch}}
        reply = dynamodb.batch_get_item(RequestItems=request)
        for order in reply["Responses"].get("Orders", []):
            found[order["orderId"]] = order
        unserved = reply.get("UnprocessedKeys")
        if unserved:
            wanted += unserved["Orders"]["Keys"]
            time.sleep(delay)
            delay = min(2 * delay, 5)
    return found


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
