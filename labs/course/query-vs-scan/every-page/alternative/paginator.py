import boto3

client = boto3.client("dynamodb")


def total_spent(customer_id):
    pages = client.get_paginator("query").paginate(
        TableName="Orders",
        KeyConditionExpression="customerId = :c",
        ExpressionAttributeValues={":c": {"S": customer_id}},
    )
    return sum(int(order["total"]["N"]) for page in pages for order in page["Items"])
