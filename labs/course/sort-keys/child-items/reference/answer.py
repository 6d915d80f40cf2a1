import boto3
from boto3.dynamodb.conditions import Key

cases = boto3.resource("dynamodb").Table("Cases")


def add_note(case_id: str, note: dict) -> None:
    """Stores a note, which has a noteId, a time `at` and a text."""
    sk = f"NOTE#{note['at']}#{note['noteId']}"
    cases.put_item(Item={**note, "pk": case_id, "sk": sk})


def latest_notes(case_id: str, count: int) -> list[dict]:
    """Returns the newest notes of a case, newest first."""
    notes = Key("pk").eq(case_id) & Key("sk").begins_with("NOTE#")
    page = cases.query(
        KeyConditionExpression=notes,
        ScanIndexForward=False,
        Limit=count,
    )
    return page["Items"]
