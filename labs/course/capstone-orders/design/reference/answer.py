"""One table, with four kinds of item:

  pk           sk          gsi1          gsi2             gsi3
  ORDER#id     HEAD        CUSTOMER#id   STATUS#s#shard   WAREHOUSE#id
  ORDER#id     BODY
  ORDER#id     ESCALATION  ESCALATED
  PAYMENT#ref  CLAIM

HEAD is small and changes often. BODY is large and never changes.
"""

import zlib
from concurrent.futures import ThreadPoolExecutor
from typing import Optional

import boto3
from boto3.dynamodb.conditions import Key
from botocore.exceptions import ClientError

shop = boto3.resource("dynamodb").Table("Shop")
client = shop.meta.client

# A status takes 2,200 writes a second at the peak: 275 for each shard.
SHARDS = 8
WAITING = ("PAID", "PACKED")
ROW = ("orderId", "placedAt", "status", "total")
KEYS = "pk sk gsi1pk gsi1sk gsi2pk gsi2sk gsi3pk gsi3sk".split()


def status_key(status: str, order_id: str) -> str:
    """Names the order's shard of a status list."""
    return f"STATUS#{status}#{zlib.crc32(order_id.encode()) % SHARDS}"


def head_key(order_id: str) -> dict:
    return {"pk": f"ORDER#{order_id}", "sk": "HEAD"}


def row(item: dict) -> dict:
    return {name: item[name] for name in ROW}


def place(item: dict) -> str:
    """The id breaks ties, so this names one place in any list."""
    return f"{item['placedAt']}#{item['orderId']}"


def items_of(order: dict) -> list[dict]:
    """Returns the head, the body and the claim."""
    order_id = order["orderId"]
    head = {
        **head_key(order_id),
        **row(order),
        "gsi1pk": f"CUSTOMER#{order['customerId']}",
        "gsi1sk": place(order),
        "gsi2pk": status_key(order["status"], order_id),
        "gsi2sk": place(order),
        "gsi3pk": f"WAREHOUSE#{order['warehouseId']}",
    }
    if order["status"] in WAITING:
        head["gsi3sk"] = place(order)
    body = {name: order[name] for name in order if name not in ROW}
    claim_key = {"pk": f"PAYMENT#{order['paymentRef']}", "sk": "CLAIM"}
    return [
        head,
        {"pk": head["pk"], "sk": "BODY", **body},
        {**claim_key, "orderId": order_id},
    ]


def create_order(order: dict) -> str:
    """Returns "created", "exists" or "duplicate-ref"."""
    only_new = {
        "TableName": shop.name,
        "ConditionExpression": "attribute_not_exists(pk)",
    }
    puts = [{"Put": {**only_new, "Item": item}} for item in items_of(order)]
    try:
        client.transact_write_items(TransactItems=puts)
    except ClientError as error:
        reasons = error.response.get("CancellationReasons", [])
        taken = [r["Code"] == "ConditionalCheckFailed" for r in reasons]
        if not any(taken):
            raise
        return "exists" if taken[0] else "duplicate-ref"
    return "created"


def get_order(order_id: str) -> Optional[dict]:
    """Joins the items of an order, and leaves out their keys."""
    items = shop.query(
        KeyConditionExpression=Key("pk").eq(f"ORDER#{order_id}"),
        ConsistentRead=True,
    )["Items"]
    # A Query can see part of a transaction that is still being applied.
    kinds = [item["sk"] for item in items]
    if "HEAD" not in kinds or "BODY" not in kinds:
        return None
    order = {}
    for item in items:
        order.update(item)
    return {name: order[name] for name in order if name not in KEYS}


def order_by_payment(payment_ref: str) -> Optional[str]:
    """Returns the id of the order that has this reference."""
    key = {"pk": f"PAYMENT#{payment_ref}", "sk": "CLAIM"}
    claim = shop.get_item(Key=key, ConsistentRead=True).get("Item")
    return claim["orderId"] if claim else None


def set_status(order_id: str, old: str, new: str) -> bool:
    """Returns False if the order does not have the status `old`."""
    shipping = ", gsi3sk = gsi1sk" if new in WAITING else " REMOVE gsi3sk"
    try:
        shop.update_item(
            Key=head_key(order_id),
            UpdateExpression="SET #status = :new, gsi2pk = :key" + shipping,
            ConditionExpression="#status = :old",
            ExpressionAttributeNames={"#status": "status"},
            ExpressionAttributeValues={
                ":old": old,
                ":new": new,
                ":key": status_key(new, order_id),
            },
        )
    except ClientError as error:
        code = error.response["Error"]["Code"]
        if code == "ConditionalCheckFailedException":
            return False
        raise
    return True


def set_location(order_id: str, location: str) -> None:
    """Raises an error if there is no such order."""
    shop.update_item(
        Key=head_key(order_id),
        UpdateExpression="SET #location = :location",
        ConditionExpression="attribute_exists(pk)",
        ExpressionAttributeNames={"#location": "location"},
        ExpressionAttributeValues={":location": location},
    )


def highest(
    index: str, key: str, limit: int, before: Optional[str] = None
) -> list[dict]:
    """Returns the highest entries of one partition below `before`."""
    # Threads call this. They can share a client, but not a Table, and
    # they need a string in place of Key.
    return client.query(
        TableName=shop.name,
        IndexName=index,
        KeyConditionExpression=f"{index}pk = :key AND {index}sk < :before",
        ExpressionAttributeValues={":key": key, ":before": before or "~"},
        ScanIndexForward=False,
        Limit=limit,
    )["Items"]


def page_of(entries: list[dict], limit: int) -> dict:
    """Keeps the newest entries. The last one's place is the cursor."""
    page = sorted(entries, key=place, reverse=True)[:limit]
    cursor = place(page[-1]) if len(page) == limit else None
    return {"orders": [row(entry) for entry in page], "cursor": cursor}


def customer_orders(
    customer_id: str, limit: int, cursor: Optional[str] = None
) -> dict:
    """Returns a page of the customer's orders, newest first."""
    key = f"CUSTOMER#{customer_id}"
    return page_of(highest("gsi1", key, limit, cursor), limit)


def orders_between(
    customer_id: str, first_day: str, last_day: str
) -> list[dict]:
    """Returns the customer's orders of these days, oldest first."""
    customer = Key("gsi1pk").eq(f"CUSTOMER#{customer_id}")
    # "~" sorts above every time on the last day.
    days = Key("gsi1sk").between(first_day, f"{last_day}~")
    request: dict = {
        "IndexName": "gsi1",
        "KeyConditionExpression": customer & days,
    }
    orders = []
    while True:
        page = shop.query(**request)
        orders += [row(entry) for entry in page["Items"]]
        if "LastEvaluatedKey" not in page:
            return orders
        request["ExclusiveStartKey"] = page["LastEvaluatedKey"]


def orders_by_status(
    status: str, limit: int, cursor: Optional[str] = None
) -> dict:
    """Merges a page from each shard into one page, newest first."""

    def read(shard: int) -> list[dict]:
        return highest("gsi2", f"STATUS#{status}#{shard}", limit, cursor)

    entries = []
    with ThreadPoolExecutor(SHARDS) as pool:
        for found in pool.map(read, range(SHARDS)):
            entries += found
    return page_of(entries, limit)


def to_ship(warehouse_id: str, limit: int) -> list[dict]:
    """Returns the warehouse's waiting orders, oldest first."""
    warehouse = Key("gsi3pk").eq(f"WAREHOUSE#{warehouse_id}")
    page = shop.query(
        IndexName="gsi3", KeyConditionExpression=warehouse, Limit=limit
    )
    return [row(entry) for entry in page["Items"]]


def escalate(order_id: str, priority: Optional[int]) -> None:
    """Sets the order's priority. None removes it."""
    key = {"pk": f"ORDER#{order_id}", "sk": "ESCALATION"}
    if priority is None:
        shop.delete_item(Key=key)
        return
    fields = {"orderId": order_id, "priority": priority}
    index_key = {"gsi1pk": "ESCALATED", "gsi1sk": f"{priority:03}"}
    shop.put_item(Item={**key, **fields, **index_key})


def escalations(limit: int) -> list[dict]:
    """Returns the escalated orders, highest priority first."""
    return [
        {"orderId": entry["orderId"], "priority": int(entry["gsi1sk"])}
        for entry in highest("gsi1", "ESCALATED", limit)
    ]
