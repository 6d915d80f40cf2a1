import boto3
from boto3.dynamodb.conditions import Key

table = boto3.resource("dynamodb").Table("Cases")


def cases_of(tenant_id: str, officer_id: str) -> list[dict]:
    """Returns all the cases of an officer."""
    tenant = Key("tenantId").eq(tenant_id)
    officer = tenant & Key("officerId").eq(officer_id)
    return query_all(IndexName="byWork", KeyConditionExpression=officer)


def due_before(
    tenant_id: str, officer_id: str, status: str, time: str
) -> list[dict]:
    """Returns the cases in a status that are due before the time."""
    tenant = Key("tenantId").eq(tenant_id)
    officer = tenant & Key("officerId").eq(officer_id)
    due = Key("status").eq(status) & Key("dueAt").lt(time)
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
