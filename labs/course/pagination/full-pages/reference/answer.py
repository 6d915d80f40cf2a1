import base64
import json
from typing import Optional

import boto3
from boto3.dynamodb.conditions import Key

table = boto3.resource("dynamodb").Table("Cases")


def encode(key: dict) -> str:
    """Turns a key into text that is safe in a URL."""
    data = json.dumps(key).encode()
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decode(cursor: str) -> dict:
    """Turns that text back into the key."""
    return json.loads(base64.urlsafe_b64decode(cursor + "=="))


def urgent_page(
    region: str, limit: int, cursor: Optional[str] = None
) -> dict:
    """Returns a full page of urgent cases, and the next page's cursor."""
    request: dict = {
        "IndexName": "byRegion",
        "KeyConditionExpression": Key("region").eq(region),
        "FilterExpression": "urgent = :yes",
        "ExpressionAttributeValues": {":yes": True},
        "Limit": 10,
    }
    cases: list[dict] = []
    start = decode(cursor) if cursor else None
    while True:
        if start:
            request["ExclusiveStartKey"] = start
        page = table.query(**request)
        cases += page["Items"]
        start = page.get("LastEvaluatedKey")
        if not start or len(cases) >= limit:
            break
    if len(cases) > limit:
        last = cases[limit - 1]
        start = {key: last[key] for key in ("region", "openedAt", "caseId")}
    cursor = encode(start) if start else None
    return {"cases": cases[:limit], "cursor": cursor}
