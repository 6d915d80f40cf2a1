import boto3
from boto3.dynamodb.conditions import Key

cases = boto3.resource("dynamodb").Table("Cases")


def revise(case_id: str, report: dict) -> None:
    """Stores a report, which has a revision and a text."""
    revision = {**report, "pk": case_id, "sk": f"v{report['revision']:04}"}
    latest = {**report, "pk": case_id, "sk": "v0"}
    writes = [
        {"Put": {"TableName": "Cases", "Item": revision}},
        {"Put": {"TableName": "Cases", "Item": latest}},
    ]
    cases.meta.client.transact_write_items(TransactItems=writes)


def history(case_id: str, count: int) -> list[dict]:
    """Returns the last revisions, newest first."""
    page = cases.query(
        KeyConditionExpression=Key("pk").eq(case_id) & Key("sk").gt("v0"),
        ScanIndexForward=False,
        Limit=count,
    )
    return page["Items"]
