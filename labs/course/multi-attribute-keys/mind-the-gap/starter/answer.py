import boto3

table = boto3.resource("dynamodb").Table("Cases")


def urgent(tenant_id: str, region: str, least: int) -> list[dict]:
    """Returns the cases with at least this priority, highest first."""
    # TODO: Read only the cases whose priority is `least` or more.
    found = query_all(
        IndexName="byQueue",
        KeyConditionExpression="tenantId = :tenant AND #region = :region",
        ExpressionAttributeNames={"#region": "region"},
        ExpressionAttributeValues={":tenant": tenant_id, ":region": region},
    )
    cases = [case for case in found if case["priority"] >= least]
    return sorted(cases, key=lambda case: case["priority"], reverse=True)


def query_all(**request: object) -> list[dict]:
    """Reads every page of a Query."""
    paginator = table.meta.client.get_paginator("query")
    items = []
    for page in paginator.paginate(TableName=table.name, **request):
        items += page["Items"]
    return items
