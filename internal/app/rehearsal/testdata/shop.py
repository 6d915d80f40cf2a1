"""A small service with its own tests. Its arguments name the bugs to plant; without any, it is right."""

import sys
import time
from typing import Any

import boto3
from boto3.dynamodb.conditions import Attr, Key

BUGS = sys.argv[1:]
Item = dict[str, Any]

db = boto3.resource("dynamodb")
table = db.create_table(
    TableName="shop-py-" + "-".join(BUGS),
    BillingMode="PAY_PER_REQUEST",
    AttributeDefinitions=[{"AttributeName": name, "AttributeType": "S"} for name in ("pk", "sk")],
    KeySchema=[{"AttributeName": "pk", "KeyType": "HASH"}, {"AttributeName": "sk", "KeyType": "RANGE"}],
)
table.wait_until_exists(WaiterConfig={"Delay": 1})


def import_orders(orders: list[Item]) -> None:
    if "unprocessed-dropped" in BUGS:
        for start in range(0, len(orders), 25):
            db.batch_write_item(RequestItems={table.name: [{"PutRequest": {"Item": order}} for order in orders[start : start + 25]]})
        return
    with table.batch_writer() as writer:
        for order in orders:
            writer.put_item(Item=order)


def all_pages(**query: Any) -> list[Item]:
    pages = table.meta.client.get_paginator("query").paginate(TableName=table.name, ConsistentRead=True, **query)
    return [item for page in pages for item in page["Items"]]


def orders_of(customer: str) -> list[Item]:
    if "unread-pages" in BUGS:
        return table.query(KeyConditionExpression=Key("pk").eq(customer), ConsistentRead=True)["Items"]
    return all_pages(KeyConditionExpression=Key("pk").eq(customer))


def orders_on(customer: str, day: str) -> list[Item]:
    if "wasteful-read" in BUGS:
        return all_pages(KeyConditionExpression=Key("pk").eq(customer), FilterExpression=Attr("day").eq(day))
    return all_pages(KeyConditionExpression=Key("pk").eq(customer) & Key("sk").begins_with(day))


def rename(customer: str, name: str) -> Item:
    key = {"pk": "profile#" + customer, "sk": "profile"}
    table.put_item(Item={**key, "name": name})
    return table.get_item(Key=key, ConsistentRead="stale-read" not in BUGS).get("Item", {})


def log_visit(visitor: str) -> None:
    table.put_item(Item={"pk": "visits" if "hot-key" in BUGS else "visits#" + visitor, "sk": str(time.time_ns())})


import_orders([{"pk": "c-1", "sk": f"day-{n:02}#order", "day": f"day-{n:02}"} for n in range(30)])
for number in range(60):
    log_visit(f"v-{number}")
assert len(orders_of("c-1")) == 30
assert len(orders_on("c-1", "day-07")) == 1
assert rename("c-1", "first").get("name") == "first"
