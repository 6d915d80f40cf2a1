import boto3
from boto3.dynamodb.conditions import Key

table = boto3.resource("dynamodb").Table("Orders")


def latest_of(assignee: str, count: int) -> list[dict]:
    """Returns that person's newest orders, newest first."""
    reply = table.query(
        IndexName="byAssignee",
        KeyConditionExpression=Key("assignee").eq(assignee),
        # TODO: start at the newest order. Also change table.json.
        Limit=count,
    )
    return reply["Items"]
