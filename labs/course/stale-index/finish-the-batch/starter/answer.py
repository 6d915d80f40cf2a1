import time

import boto3

# A batch can name several tables, so it is not sent through a Table.
dynamodb = boto3.resource("dynamodb")


def get_orders(ids: list[str]) -> list[dict]:
    """Returns the orders that exist."""
    keys = [{"orderId": order_id} for order_id in ids]
    wanted = {"Orders": {"Keys": keys, "ConsistentRead": True}}
    orders = []
    tries = 0
    while wanted:
        if tries > 0:
            # TODO: make this pause grow with each try.
            time.sleep(0.05)  # in seconds
        reply = dynamodb.batch_get_item(RequestItems=wanted)
        orders.extend(reply["Responses"].get("Orders", []))
        # TODO: ask again for the keys that DynamoDB did not read.
        wanted = {}
        tries += 1
    return orders
