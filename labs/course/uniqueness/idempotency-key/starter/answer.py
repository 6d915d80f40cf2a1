import uuid

import boto3
from botocore.exceptions import ClientError

orders = boto3.resource("dynamodb").Table("Orders")


def place_order(key: str, cart: dict) -> str:
    """Stores the cart as an order, and returns the order's id.

    The key is the same on every try of one press. The cart has a
    customerId, a total and perhaps more.
    """
    print("placing", key)
    # TODO: store only one order for each customer and key.
    order_id = str(uuid.uuid4())
    order = {
        "TableName": "Orders",
        "Item": {**cart, "pk": f"ORDER#{order_id}"},
    }
    commit([{"Put": order}])
    return order_id


def commit(writes: list[dict]) -> bool:
    """Makes all the writes or none. Returns False if a condition failed."""
    try:
        orders.meta.client.transact_write_items(TransactItems=writes)
    except ClientError as error:
        reasons = error.response.get("CancellationReasons", [])
        if any(r["Code"] == "ConditionalCheckFailed" for r in reasons):
            return False
        raise
    return True
