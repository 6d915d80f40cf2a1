import boto3

client = boto3.client("dynamodb")


def urgent_cases(region):
    pages = client.get_paginator("query").paginate(
        TableName="Cases",
        IndexName="byRegion",
        KeyConditionExpression="#region = :region",
        FilterExpression="urgent = :yes",
        ExpressionAttributeNames={"#region": "region"},
        ExpressionAttributeValues={":region": {"S": region}, ":yes": {"BOOL": True}},
        PaginationConfig={"PageSize": 10},
    )
    return [{name: item[name]["S"] for name in ("caseId", "title", "openedAt")} for page in pages for item in page["Items"]]
