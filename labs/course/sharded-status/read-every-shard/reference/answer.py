from concurrent.futures import ThreadPoolExecutor

import boto3

table = boto3.resource("dynamodb").Table("Orders")
# Threads may share a client, but not a Table.
client = table.meta.client

SHARDS = 12
AT_ONCE = 4


def read_shard(shard: int) -> list[dict]:
    """Returns the orders of every page of one shard."""
    request = {
        "TableName": "Orders",
        "IndexName": "byStatus",
        "KeyConditionExpression": "statusKey = :key",
        "ExpressionAttributeValues": {":key": f"PENDING#{shard}"},
    }
    orders = []
    while True:
        page = client.query(**request)
        orders.extend(page["Items"])
        if "LastEvaluatedKey" not in page:
            break
        request["ExclusiveStartKey"] = page["LastEvaluatedKey"]
    return orders


def all_pending() -> list[dict]:
    """Returns every PENDING order, oldest first."""
    orders = []
    with ThreadPoolExecutor(max_workers=AT_ONCE) as pool:
        for shard_orders in pool.map(read_shard, range(SHARDS)):
            orders.extend(shard_orders)
    return sorted(orders, key=lambda order: order["placedAt"])
