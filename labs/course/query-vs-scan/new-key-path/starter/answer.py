import boto3
from boto3.dynamodb.conditions import Key

table = boto3.resource("dynamodb").Table("Orders")


def orders_of_day(warehouse_id: str, day: str) -> list[dict]:
    """Returns the orders of a day such as "2027-03-31", oldest first."""
    # TODO: a Scan reads everything. Use table.query and your index.
    request = {
        "FilterExpression": (
            "warehouseId = :w AND begins_with(placedAt, :day)"
        ),
        "ExpressionAttributeValues": {":w": warehouse_id, ":day": day},
    }
    orders = []
    while True:
        page = table.scan(**request)
        orders.extend(page["Items"])
        if "LastEvaluatedKey" not in page:
            break
        request["ExclusiveStartKey"] = page["LastEvaluatedKey"]
    return sorted(orders, key=lambda order: order["placedAt"])
