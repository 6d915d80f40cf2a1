import boto3
from boto3.dynamodb.conditions import Key

cases = boto3.resource("dynamodb").Table("Cases")


def add_task(task: dict) -> None:
    """Stores a task: taskId, officerId, priority, createdAt and more."""
    rank = str(100 - task["priority"]).zfill(3)
    sk = f"TASK#{rank}#{task['createdAt']}#{task['taskId']}"
    cases.put_item(Item={**task, "pk": task["officerId"], "sk": sk})


def next_tasks(officer_id: str, count: int) -> list[dict]:
    """Returns the first tasks: highest priority, then oldest."""
    page = cases.query(
        KeyConditionExpression=Key("pk").eq(officer_id),
        Limit=count,
    )
    return page["Items"]
