"""The client tour with boto3, then the reasons that its throttling errors carry."""

import boto3
from botocore.config import Config

client = boto3.client("dynamodb", config=Config(retries={"total_max_attempts": 1}))
quickly = {"Delay": 1}

client.create_table(
    TableName="tour",
    BillingMode="PAY_PER_REQUEST",
    AttributeDefinitions=[{"AttributeName": "id", "AttributeType": "S"}],
    KeySchema=[{"AttributeName": "id", "KeyType": "HASH"}],
)
client.get_waiter("table_exists").wait(TableName="tour", WaiterConfig=quickly)
with boto3.resource("dynamodb").Table("tour").batch_writer() as batch:
    for order, state in {"a": "OPEN", "b": "DONE", "c": "OPEN"}.items():
        batch.put_item(Item={"id": order, "state": state})

index = {
    "IndexName": "byState",
    "KeySchema": [{"AttributeName": "state", "KeyType": "HASH"}],
    "Projection": {"ProjectionType": "ALL"},
}
table = client.update_table(
    TableName="tour",
    AttributeDefinitions=[{"AttributeName": "state", "AttributeType": "S"}],
    GlobalSecondaryIndexUpdates=[{"Create": index}],
)["TableDescription"]
print(table["GlobalSecondaryIndexes"][0]["IndexStatus"])
while table["GlobalSecondaryIndexes"][0]["IndexStatus"] != "ACTIVE":
    table = client.describe_table(TableName="tour")["Table"]

pages = client.get_paginator("query").paginate(
    TableName="tour",
    IndexName="byState",
    Limit=1,
    KeyConditionExpression="#s = :s",
    ExpressionAttributeNames={"#s": "state"},
    ExpressionAttributeValues={":s": {"S": "OPEN"}},
)
print(*sorted(item["id"]["S"] for page in pages for item in page["Items"]))

client.delete_table(TableName="tour")
client.get_waiter("table_not_exists").wait(TableName="tour", WaiterConfig=quickly)
print("deleted")


def overload(name):
    for n in range(200):
        item = {"id": {"S": str(n)}, "state": {"S": "OPEN"}, "note": {"S": "x" * 300_000}}
        client.put_item(TableName=name, Item=item)


try:
    overload("hot")
except client.exceptions.ThrottlingException as error:
    print(error.response["throttlingReasons"][0]["reason"])
try:
    overload("small")
except client.exceptions.ProvisionedThroughputExceededException as error:
    print(error.response["ThrottlingReasons"][0]["reason"])
