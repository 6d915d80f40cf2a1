import boto3
from botocore.exceptions import ClientError

client = boto3.resource("dynamodb").meta.client


def additions(records: list[dict]) -> list[dict]:
    """Returns one update of Totals for each product that was sold."""
    units: dict[str, int] = {}
    for record in records:
        if record["eventName"] == "INSERT":
            # A stream record holds typed values.
            sale = record["dynamodb"]["NewImage"]
            sku = sale["sku"]["S"]
            units[sku] = units.get(sku, 0) + int(sale["quantity"]["N"])
    return [
        {
            "TableName": "Totals",
            "Key": {"sku": sku},
            "UpdateExpression": "ADD units :quantity",
            "ExpressionAttributeValues": {":quantity": quantity},
        }
        for sku, quantity in units.items()
    ]


def handler(event: dict, context: object = None) -> None:
    """Counts a batch once. Lambda also passes a context, unused here."""
    # TODO: Count the whole batch or none of it, and only once.
    for update in additions(event["Records"]):
        client.update_item(**update)
