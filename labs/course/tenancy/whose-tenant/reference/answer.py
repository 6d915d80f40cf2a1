import base64
import json
from typing import Optional

import boto3
from boto3.dynamodb.conditions import Key

cases = boto3.resource("dynamodb").Table("Cases")


def get_case(identity: dict, request: dict) -> Optional[dict]:
    """Returns the caller's case that has the request's caseId."""
    pk = f"{identity['tenantId']}#{request['caseId']}"
    return cases.get_item(Key={"pk": pk}).get("Item")


def rename_case(identity: dict, request: dict) -> None:
    """Gives one of the caller's cases the request's title."""
    cases.update_item(
        Key={"pk": f"{identity['tenantId']}#{request['caseId']}"},
        UpdateExpression="SET title = :title",
        ConditionExpression="attribute_exists(pk)",
        ExpressionAttributeValues={":title": request["title"]},
    )


def list_cases(
    identity: dict, size: int, cursor: Optional[str] = None
) -> dict:
    """Returns one page of the caller's cases, and the next cursor."""
    tenant = identity["tenantId"]
    query: dict = {"IndexName": "byTenant", "Limit": size}
    if cursor:
        start = json.loads(base64.b64decode(cursor))
        query["ExclusiveStartKey"] = start
    page = cases.query(
        KeyConditionExpression=Key("tenantId").eq(tenant), **query
    )
    next_cursor = None
    if "LastEvaluatedKey" in page:
        last = json.dumps(page["LastEvaluatedKey"])
        next_cursor = base64.b64encode(last.encode()).decode()
    return {"cases": page["Items"], "cursor": next_cursor}
