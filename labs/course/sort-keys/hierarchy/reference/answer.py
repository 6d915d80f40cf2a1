import boto3
from boto3.dynamodb.conditions import Key

warehouses = boto3.resource("dynamodb").Table("Warehouses")


def save_bin(item: dict) -> None:
    """Stores a bin under its aisle and shelf."""
    sk = "#".join(["BIN", item["aisle"], item["shelf"], item["bin"]])
    warehouses.put_item(Item={**item, "pk": item["warehouseId"], "sk": sk})


def save_worker(item: dict) -> None:
    """Stores a worker beside the bins of the warehouse."""
    sk = f"WORKER#{item['badge']}"
    warehouses.put_item(Item={**item, "pk": item["warehouseId"], "sk": sk})


def bins_in(warehouse_id: str, path: list[str]) -> list[dict]:
    """Returns the bins under a path, such as ["A1", "S1"]."""
    prefix = "#".join(["BIN", *path]) + "#"
    condition = Key("pk").eq(warehouse_id) & Key("sk").begins_with(prefix)
    request: dict = {"KeyConditionExpression": condition}
    bins = []
    while True:
        page = warehouses.query(**request)
        bins += page["Items"]
        if "LastEvaluatedKey" not in page:
            return bins
        request["ExclusiveStartKey"] = page["LastEvaluatedKey"]
