import boto3
from boto3.dynamodb.conditions import Key

orders = boto3.resource("dynamodb").Table("Orders")


def my_orders(customer_id: str, filters: dict) -> list[dict]:
    """Returns the customer's orders that pass all the given filters."""
    request = {
        "TableName": "Orders",
        "KeyConditionExpression": Key("customerId").eq(customer_id),
    }
    # TODO: Use only the indexes that you keep in table.json.
    use_index(request, filters)
    pages = orders.meta.client.get_paginator("query").paginate(**request)
    return [
        order
        for page in pages
        for order in page["Items"]
        if passes(order, filters)
    ]


def passes(order: dict, filters: dict) -> bool:
    """Tests status, warehouseId and minTotal. Each may be missing."""
    for name in ("status", "warehouseId"):
        if name in filters and order[name] != filters[name]:
            return False
    return order["total"] >= filters.get("minTotal", 0)


def use_index(request: dict, filters: dict) -> None:
    """Sends the Query to the index of the first filter that is set."""
    if "status" in filters:
        request["IndexName"] = "byStatus"
        test = Key("status").eq(filters["status"])
    elif "warehouseId" in filters:
        request["IndexName"] = "byWarehouse"
        test = Key("warehouseId").eq(filters["warehouseId"])
    elif "minTotal" in filters:
        request["IndexName"] = "byTotal"
        test = Key("total").gte(filters["minTotal"])
    else:
        return
    request["KeyConditionExpression"] &= test
