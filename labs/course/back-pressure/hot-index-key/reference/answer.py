import boto3
from botocore.config import Config

no_retries = Config(retries={"total_max_attempts": 1})
orders = boto3.resource("dynamodb", config=no_retries).Table("Orders")


def save_order(order: dict) -> None:
    """Stores the order, which may have no courier and no coupon."""
    item = dict(order)
    item.setdefault("courier", "UNASSIGNED")
    # An order without a coupon has no key in byCoupon, and so no entry.
    orders.put_item(Item=item)
