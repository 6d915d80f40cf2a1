from datetime import datetime, timezone

import boto3

cases = boto3.resource("dynamodb").Table("Cases")


def record(event: dict) -> None:
    """Stores an event, which has a caseId, an eventId and a time `at`."""
    # Before Python 3.11, fromisoformat cannot read "Z".
    local = datetime.fromisoformat(event["at"].replace("Z", "+00:00"))
    utc = local.astimezone(timezone.utc).isoformat(timespec="milliseconds")
    sk = f"EVENT#{utc}#{event['eventId']}"
    cases.put_item(Item={**event, "pk": event["caseId"], "sk": sk})
