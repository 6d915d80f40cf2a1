import boto3
from boto3.dynamodb.conditions import Key

table = boto3.resource("dynamodb").Table("Cases")


def cases_of(tenant_id: str, officer_id: str) -> list[dict]:
    """Returns all the cases of an officer."""
    # TODO: Use the new keys from table.json, here and in due_before.
    officer = Key("workPk").eq(f"{tenant_id}#{officer_id}")
    return query_all(IndexName="byWork", KeyConditionExpression=officer)


def due_before(
    tenant_id: str, officer_id: str, status: str, time: str
) -> list[dict]:
    """Returns the cases in a status that are due before the time."""
    officer = Key("workPk").eq(f"{tenant_id}#{officer_id}")
    # Without its last letter, the end is just short of the time itself.
    due = Key("workSk").between(f"{status}#", f"{status}#{time[:-1]}")
    return query_all(
        IndexName="byWork", KeyConditionExpression=officer & due
    )


def query_all(**request: object) -> list[dict]:
    """Reads every page of a Query."""
    paginator = table.meta.client.get_paginator("query")
    items = []
    for page in paginator.paginate(TableName=table.name, **request):
        items += page["Items"]
    return items
