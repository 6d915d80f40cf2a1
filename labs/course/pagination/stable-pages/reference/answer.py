import base64
import json
from typing import Optional

import boto3
from boto3.dynamodb.conditions import Key

table = boto3.resource("dynamodb").Table("Cases")


def encode(key: dict) -> str:
    """Turns a key into text that is safe in a URL."""
    data = json.dumps(key, default=int).encode()  # numbers are Decimals
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decode(cursor: str) -> dict:
    """Turns that text back into the key."""
    return json.loads(base64.urlsafe_b64decode(cursor + "=="))


def export_page(
    region: str, limit: int, cursor: Optional[str] = None
) -> dict:
    """Returns a page of cases, and the cursor of the next page."""
    request: dict = {
        "IndexName": "forExport",
        "KeyConditionExpression": Key("region").eq(region),
        "Limit": limit,
    }
    if cursor:
        request["ExclusiveStartKey"] = decode(cursor)
    page = table.query(**request)
    last = page.get("LastEvaluatedKey")
    cursor = encode(last) if last else None
    return {"cases": page["Items"], "cursor": cursor}
