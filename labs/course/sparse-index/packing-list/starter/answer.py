import boto3
from boto3.dynamodb.conditions import Key

table = boto3.resource("dynamodb").Table("Orders")


def save_order(order: dict) -> None:
    """Stores a new order, in any status."""
    # TODO: give a PAID order the keys of your index.
    table.put_item(Item=order)


def set_status(order: dict, status: str) -> None:
    """Sets the status. order has only orderId, warehouseId and placedAt."""
    # TODO: put the order in your index, or take it out.
    table.update_item(
        Key={"orderId": order["orderId"]},
        UpdateExpression="SET #status = :s",
        ExpressionAttributeNames={"#status": "status"},
        ExpressionAttributeValues={":s": status},
    )


def to_pack(warehouse_id: str) -> list[dict]:
    """Returns the PAID orders of the warehouse, oldest first."""
    # TODO: query your index instead of scanning the table.
    request = {
        "FilterExpression": "warehouseId = :w AND #status = :paid",
        "ExpressionAttributeNames": {"#status": "status"},
        "ExpressionAttributeValues": {":w": warehouse_id, ":paid": "PAID"},
    }
    orders = []
    while True:
        page = table.scan(**request)
        orders.extend(page["Items"])
        if "LastEvaluatedKey" not in page:
            break
        request["ExclusiveStartKey"] = page["LastEvaluatedKey"]
    return sorted(orders, key=lambda order: order["placedAt"])
