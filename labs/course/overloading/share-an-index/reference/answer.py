from collections.abc import Sequence

import boto3
from boto3.dynamodb.conditions import Key

shop = boto3.resource("dynamodb").Table("Shop")


def list_key(type: str, value: str) -> str:
    """Returns the partition key of one list."""
    return f"{type}#{value}"


def save(type: str, record: dict) -> None:
    """Stores a record, which has id, name, and country or category."""
    value = record["country"] if "country" in record else record["category"]
    keys = {
        "pk": f"{type}#{record['id']}",
        "gsi1pk": list_key(type, value),
        "gsi1sk": record["name"],
    }
    shop.put_item(Item={**record, **keys})


# In this file, the name list means this function, and not Python's list.
def list(type: str, value: str) -> Sequence[dict]:
    """Returns the records of a type that have this value, by name."""
    condition = Key("gsi1pk").eq(list_key(type, value))
    return query_all(IndexName="GSI1", KeyConditionExpression=condition)


def query_all(**request: object) -> Sequence[dict]:
    """Reads every page of a Query."""
    paginator = shop.meta.client.get_paginator("query")
    items = []
    for page in paginator.paginate(TableName=shop.name, **request):
        items += page["Items"]
    return items
