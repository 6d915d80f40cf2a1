from datetime import datetime, timezone

import boto3

cases = boto3.resource("dynamodb").Table("Cases")


def record(event: dict) -> None:
    """Stores an event, which has a caseId, an eventId and a time `at`."""
    # TODO: sort by the real moment, and give each event its own key.
    sk = f"EVENT#{event['at']}"
    cases.put_item(Item={**event, "pk": event["caseId"], "sk": sk})
