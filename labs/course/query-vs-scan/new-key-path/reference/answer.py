import boto3
from boto3.dynamodb.conditions import Key

table = boto3.resource("dynamodb").Table("Orders")


def orders_of_day(warehouse_id: str, day: str) -> list[dict]:
    """Returns the orders of a day such as "2027-03-31", oldest first."""
    request = {
        "IndexName": "byWarehouse",
        "KeyConditionExpression": (
            Key("warehouseId").eq(warehouse_id)
            & Key("placedAt").begins_with(day)
        ),
    }
    orders = []
    while True:
        page = table.query(**request)
        orders.extend(page["Items"])
        if "LastEvaluatedKey" not in page:
            break
        request["ExclusiveStartKey"] = page["LastEvaluatedKey"]
    return orders
