import boto3
from boto3.dynamodb.conditions import Key

cases = boto3.resource("dynamodb").Table("Cases")


def add_note(case_id: str, note: dict) -> None:
    """Stores a note, which has a noteId, a time `at` and a text."""
    # TODO: store the note without rewriting all the others.
    cases.update_item(
        Key={"pk": case_id, "sk": "CASE"},
        UpdateExpression=(
            "SET notes = list_append(:new, if_not_exists(notes, :none))"
        ),
        ExpressionAttributeValues={":new": [note], ":none": []},
    )


def latest_notes(case_id: str, count: int) -> list[dict]:
    """Returns the newest notes of a case, newest first."""
    # TODO: read only the newest notes.
    case = cases.get_item(Key={"pk": case_id, "sk": "CASE"}).get("Item", {})
    return case.get("notes", [])[:count]
