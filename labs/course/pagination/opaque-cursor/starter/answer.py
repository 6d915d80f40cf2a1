import base64
import json
from typing import Optional

import boto3
from boto3.dynamodb.conditions import Key

table = boto3.resource("dynamodb").Table("Cases")


def case_page(
    region: str, limit: int, cursor: Optional[str] = None
) -> dict:
    """Returns a page of cases, and the cursor of the next page."""
    # TODO: make the cursor from the whole LastEvaluatedKey.
    after = Key("openedAt").gt(cursor or "0")
    request: dict = {
        "IndexName": "byRegion",
        "KeyConditionExpression": Key("region").eq(region) & after,
        "Limit": limit,
    }
    page = table.query(**request)
    last = page.get("LastEvaluatedKey")
    cursor = last["openedAt"] if last else None
    return {"cases": page["Items"], "cursor": cursor}
