import boto3
from boto3.dynamodb.conditions import Key

table = boto3.resource("dynamodb").Table("Orders")


def save_order(order: dict) -> None:
    """Stores a new order, in any status."""
    item = dict(order)
    if order["status"] == "PAID":
        item["packAt"] = order["warehouseId"]
    table.put_item(Item=item)


def set_status(order: dict, status: str) -> None:
    """Sets the status. order has only orderId, warehouseId and placedAt."""
    if status == "PAID":
        update = "SET #status = :s, packAt = :w"
        values = {":s": status, ":w": order["warehouseId"]}
    else:
        update = "SET #status = :s REMOVE packAt"
        values = {":s": status}
    table.update_item(
        Key={"orderId": order["orderId"]},
        UpdateExpression=update,
        ExpressionAttributeNames={"#status": "status"},
        ExpressionAttributeValues=values,
    )


def to_pack(warehouse_id: str) -> list[dict]:
    """Returns the PAID orders of the warehouse, oldest first."""
    request = {
        "IndexName": "toPack",
        "KeyConditionExpression": Key("packAt").eq(warehouse_id),
    }
    orders = []
    while True:
        page = table.query(**request)
        orders.extend(page["Items"])
        if "LastEvaluatedKey" not in page:
            break
        request["ExclusiveStartKey"] = page["LastEvaluatedKey"]
    return orders
