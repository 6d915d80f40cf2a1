from concurrent.futures import ThreadPoolExecutor

import boto3

table = boto3.resource("dynamodb").Table("Cases")


def urgent(tenant_id: str, region: str, least: int) -> list[dict]:
    """Returns the cases with at least this priority, highest first."""

    def in_status(status: str) -> list[dict]:
        # Key is not safe in threads, so the condition is a string.
        return query_all(
            IndexName="byQueue",
            KeyConditionExpression=(
                "tenantId = :tenant AND #region = :region"
                " AND #status = :status AND priority >= :least"
            ),
            ExpressionAttributeNames={
                "#region": "region",
                "#status": "status",
            },
            ExpressionAttributeValues={
                ":tenant": tenant_id,
                ":region": region,
                ":status": status,
                ":least": least,
            },
        )

    cases = []
    with ThreadPoolExecutor() as pool:
        for found in pool.map(in_status, ["OPEN", "IN_REVIEW", "CLOSED"]):
            cases += found
    return sorted(cases, key=lambda case: case["priority"], reverse=True)


def query_all(**request: object) -> list[dict]:
    """Reads every page of a Query."""
    paginator = table.meta.client.get_paginator("query")
    items = []
    for page in paginator.paginate(TableName=table.name, **request):
        items += page["Items"]
    return items
