from decimal import Decimal
from typing import TypedDict, Union

import boto3
from boto3.dynamodb.conditions import Key
from botocore.exceptions import ClientError

shop = boto3.resource("dynamodb").Table("Shop")


class Order(TypedDict):
    """An order is a plain dict with these keys."""

    orderId: str
    customerId: str
    warehouseId: str
    paymentRef: str
    placedAt: str  # an ISO time in UTC
    status: str  # PENDING, PAID, PACKED, SHIPPED, DELIVERED or CANCELLED
    total: Union[int, Decimal]
    lines: list[dict]
    address: str
    note: str
    paperwork: str  # about 3 KB


def create_order(order: Order) -> str:
    """Returns "created", "exists" or "duplicate-ref"."""
    key = {"pk": f"ORDER#{order['orderId']}", "sk": "ORDER"}
    shop.put_item(Item={**key, **order})
    return "created"


# TODO: Finish create_order. Then write these functions:
#   get_order(order_id)
#   order_by_payment(payment_ref)
#   set_status(order_id, old, new)
#   set_location(order_id, location)
#   customer_orders(customer_id, limit, cursor=None)
#   orders_between(customer_id, first_day, last_day)
#   orders_by_status(status, limit, cursor=None)
#   to_ship(warehouse_id, limit)
#   escalate(order_id, priority)
#   escalations(limit)
