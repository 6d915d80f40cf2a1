import boto3
from botocore.exceptions import ClientError

# The client of a resource takes plain values, as a Table does.
client = boto3.resource("dynamodb").meta.client


def record_sale(sale: dict) -> None:
    """Stores the sale, and adds its quantity to the total once."""
    put = {
        "TableName": "Sales",
        "Item": sale,
        "ConditionExpression": "attribute_not_exists(saleId)",
    }
    update = {
        "TableName": "Totals",
        "Key": {"sku": sale["sku"]},
        "UpdateExpression": "ADD units :quantity",
        "ExpressionAttributeValues": {":quantity": sale["quantity"]},
    }
    try:
        client.transact_write_items(
            TransactItems=[{"Put": put}, {"Update": update}]
        )
    except ClientError as error:
        reasons = error.response.get("CancellationReasons")
        if not reasons or reasons[0]["Code"] != "ConditionalCheckFailed":
            raise
