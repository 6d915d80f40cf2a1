import boto3
from boto3.dynamodb.conditions import Key

table = boto3.resource("dynamodb").Table("Orders")


def oldest_pending(limit: int) -> list[dict]:
    """Returns the oldest PENDING orders, oldest first."""
    orders = []
    for shard in range(12):
        page = table.query(
            IndexName="byStatus",
            KeyConditionExpression=Key("statusKey").eq(f"PENDING#{shard}"),
            Limit=limit,
        )
        orders.extend(page["Items"])
    orders.sort(key=lambda order: order["placedAt"])
    return orders[:limit]
