from reference import *


def backfill(segment, total):
    pages = orders.meta.client.get_paginator("scan").paginate(TableName="Orders", Segment=segment, TotalSegments=total, Limit=10)
    with orders.batch_writer() as batch:
        for page in pages:
            for order in page["Items"]:
                batch.put_item(Item={**order, "queueKey": f"{order['warehouseId']}#{order['status']}"})
