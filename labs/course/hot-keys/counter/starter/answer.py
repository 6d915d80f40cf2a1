import boto3
from botocore.exceptions import ClientError

# The client of a resource takes plain values, as a Table does.
client = boto3.resource("dynamodb").meta.client


def record_sale(sale: dict) -> None:
    """Stores the sale, and adds its quantity to the total once."""
    put = {"TableName": "Sales", "Item": sale}
    update = {
        "TableName": "Totals",
        "Key": {"sku": sale["sku"]},
        "UpdateExpression": "ADD units :quantity",
        "ExpressionAttributeValues": {":quantity": sale["quantity"]},
    }
    # TODO: Do both writes or neither, and only for a new sale.
    client.put_item(**put)
    client.update_item(**update)
