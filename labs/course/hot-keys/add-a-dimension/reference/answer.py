import boto3
from boto3.dynamodb.conditions import Key

sales = boto3.resource("dynamodb").Table("Sales")


def record_sale(sale: dict) -> None:
    """Stores the sale with its key in the index byProduct."""
    product_key = f"{sale['sku']}#{sale['warehouseId']}"
    sales.put_item(Item={**sale, "productKey": product_key})


def latest_at(sku: str, warehouse_id: str, limit: int) -> list[dict]:
    """Returns the newest sales of a product at one warehouse."""
    product_key = f"{sku}#{warehouse_id}"
    page = sales.query(
        IndexName="byProduct",
        KeyConditionExpression=Key("productKey").eq(product_key),
        ScanIndexForward=False,
        Limit=limit,
    )
    return page["Items"]
