from reference import *


def record(event):
    # replace changes the zone's label, and leaves the hour as it was.
    local = datetime.fromisoformat(event["at"].replace("Z", "+00:00"))
    sk = f"EVENT#{local.replace(tzinfo=timezone.utc).isoformat()}#{event['eventId']}"
    cases.put_item(Item={**event, "pk": event["caseId"], "sk": sk})
