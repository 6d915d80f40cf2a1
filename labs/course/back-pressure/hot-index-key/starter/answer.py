import boto3
from botocore.config import Config

no_retries = Config(retries={"total_max_attempts": 1})
orders = boto3.resource("dynamodb", config=no_retries).Table("Orders")


def save_order(order: dict) -> None:
    """Stores the order, which may have no courier and no coupon."""
    item = dict(order)
    # TODO: One of these two default values is a hot key.
    item.setdefault("courier", "UNASSIGNED")
    item.setdefault("coupon", "NONE")
    orders.put_item(Item=item)
