import boto3
from boto3.dynamodb.conditions import Key

cases = boto3.resource("dynamodb").Table("Cases")


def revise(case_id: str, report: dict) -> None:
    """Stores a report, which has a revision and a text."""
    # TODO: make the keys sort by revision, and write v0 too.
    sk = f"v{report['revision']}"
    cases.put_item(Item={**report, "pk": case_id, "sk": sk})


def history(case_id: str, count: int) -> list[dict]:
    """Returns the last revisions, newest first."""
    page = cases.query(
        # TODO: leave out the copy under v0.
        KeyConditionExpression=Key("pk").eq(case_id),
        ScanIndexForward=False,
        Limit=count,
    )
    return page["Items"]
