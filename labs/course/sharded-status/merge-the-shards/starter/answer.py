import boto3
from boto3.dynamodb.conditions import Key

table = boto3.resource("dynamodb").Table("Orders")


def oldest_pending(limit: int) -> list[dict]:
    """Returns the oldest PENDING orders, oldest first."""
    orders = []
    # TODO: read the same shards that the writer uses.
    for shard in range(1, 13):
        page = table.query(
            IndexName="byStatus",
            KeyConditionExpression=Key("statusKey").eq(f"PENDING#{shard}"),
            Limit=limit,
        )
        orders.extend(page["Items"])
    # TODO: put the oldest orders first.
    return orders[:limit]
