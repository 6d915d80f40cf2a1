import boto3
from boto3.dynamodb.conditions import Key

table = boto3.resource("dynamodb").Table("Shop")


def save_order(order: dict) -> None:
    """Stores the order, and a link for each of its lines."""
    pk = f"ORDER#{order['orderId']}"
    item = {"pk": pk, "sk": "ORDER", **order}
    lines = item.pop("lines")
    table.put_item(Item=item)
    for line in lines:
        link = {
            "pk": pk,
            "sk": f"PRODUCT#{line['sku']}",
            "orderId": order["orderId"],
            "sku": line["sku"],
            "quantity": line["quantity"],
        }
        table.put_item(Item=link)


def lines_of(order_id: str) -> list[dict]:
    """Returns the links of one order."""
    request = {
        "KeyConditionExpression": (
            Key("pk").eq(f"ORDER#{order_id}")
            & Key("sk").begins_with("PRODUCT#")
        ),
    }
    return query_all(request)


def orders_with(sku: str) -> list[dict]:
    """Returns the links of one product."""
    request = {
        "IndexName": "inverted",
        "KeyConditionExpression": Key("sk").eq(f"PRODUCT#{sku}"),
    }
    return query_all(request)


def query_all(request: dict) -> list[dict]:
    """Returns the items of every page of a Query."""
    request = dict(request)  # a copy, because the loop changes it
    items = []
    while True:
        page = table.query(**request)
        items.extend(page["Items"])
        if "LastEvaluatedKey" not in page:
            break
        request["ExclusiveStartKey"] = page["LastEvaluatedKey"]
    return items
